#include "base/errors.h"
#include "command.h"
#include "event_loop.h"
#include "language_option.h"
#include "loop_options.h"
#include "sources/built_in/built_in_loop.h"

namespace stepscope {
namespace {

ExitStatus runLoop(const Arguments& arguments)
{
    if (!arguments.operands().empty())
        throw Error("run takes no file; to write one, use --csv PATH");
    const LiveConfig config = readLiveConfig(arguments);
    const BuiltInLoop::Options options{
        .recording = readRecording(arguments), .limit = readLimit(arguments), .scripted = true};
    guardOutputs(arguments);

    const ReportingApplication application(arguments);
    BuiltInLoop loop(config, options);
    loop.start();
    runUntilEnd(loop);
    loop.finish();

    const Capture capture = loop.snapshot().front();
    printStatistics(Subject::of(Core::tr("The built-in loop"), capture, capture.all()), arguments);
    return ExitStatus::Done;
}

} // namespace

Command runCommand()
{
    return {.name = "run",
            .operands = "[OPTIONS]",
            .summary = "Run the live loop with no window, until a limit or Ctrl-C, and print its statistics.",
            .options = liveOptions() + recordingOptions() + Options{lowOption, languageOption, jsonOption},
            .run = runLoop};
}

} // namespace stepscope
