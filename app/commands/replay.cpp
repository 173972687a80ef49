#include "command.h"
#include "formats/csv_writer.h"
#include "input.h"
#include "loop_options.h"

#include <fmt/format.h>

namespace stepscope {
namespace {

ExitStatus replayFile(const Arguments& arguments)
{
    const ReplayOptions options = readReplay(arguments);
    if (options.overrides.limiter && !options.asTicks && !options.modelsDisplay())
        throw Error("--limiter chooses among a display's ticks, so it needs --as-ticks and --fps");
    guardOutputs(arguments, arguments.operands());
    const Input input = readInput(arguments.file(), arguments);
    const Capture replayed = naming(input.path, [&] { return replay(input.capture, input.range, options); });
    if (const auto path = arguments.text("csv"))
        exportCsv(replayed, replayed.all(), *path);

    const EngineSpec& engine = engineNamed(options.engine);
    printStatistics(Subject::of(fmt::format("{} through {} ({})", input.path, engine.name, engine.claim),
                                replayed, replayed.all()),
                    arguments);
    return ExitStatus::Done;
}

} // namespace

Command replayCommand()
{
    return {.name = "replay",
            .operands = "FILE [OPTIONS]",
            .summary = "Feed a capture's frame times to an engine's loop, and see the steps that it runs.",
            .options = engineOptions()
                + Options{{"as-ticks", "", "The frames are a display's ticks, and --fps picks among them"},
                          {"csv", "PATH", "Write the replayed frames; - is standard output"},
                          jsonOption,
                          lowOption}
                + inputOptions(),
            .run = replayFile};
}

} // namespace stepscope
