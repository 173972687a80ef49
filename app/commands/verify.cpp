#include "scene/verify.h"

#include "command.h"
#include "input.h"
#include "loop_options.h"

#include "base/json.h"
#include <fmt/format.h>

namespace stepscope {
namespace {

ExitStatus verifyFile(const Arguments& arguments)
{
    const auto given = arguments.value("fps");
    const double fps =
        given ? given->number(limits::minTargetFps, limits::maxTargetFps) : LoopSettings().targetFps;
    const SyntheticLoad load = readLoad(arguments);
    const Input input = readInput(arguments.file(), arguments);
    const Verification result = naming(input.path, [&] { return verify(input.capture, fps, load); });

    tellWarnings(input.capture.info.allWarnings());
    tellWarnings(result.warnings);
    const auto& mismatch = result.firstMismatch;
    if (arguments.has(jsonOption.name)) {
        print(jsonDocument({{"ok", !mismatch},
                            {"steps", result.steps},
                            {"first_mismatch", valueOrNull(mismatch)},
                            {"complete", result.isComplete()}}));
    } else if (mismatch) {
        print(fmt::format("Failed: at {} FPS, the state first differs from the recording after step {}.\n",
                          fps, *mismatch));
    } else if (!result.isComplete()) {
        print(fmt::format("Checked only in part: at {} FPS, the states match up to step {}, where the "
                          "recording has a gap.\n",
                          fps, result.steps));
    } else {
        print(fmt::format("OK: at {} FPS, all {} steps reach the recorded states.\n", fps, result.steps));
    }
    return mismatch ? ExitStatus::CheckFailed : ExitStatus::Done;
}

} // namespace

Command verifyCommand()
{
    return {.name = "verify",
            .operands = "FILE [OPTIONS]",
            .summary =
                "Run a recording of the built-in scene again at any frame rate, and check its state hashes.",
            .options = Options{{"fps", "N", "The frame rate to run it at, with no real waiting (60)"}}
                + disturbanceOptions() + Options{jsonOption},
            .run = verifyFile};
}

} // namespace stepscope
