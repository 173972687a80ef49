#include "capture/errors.h"
#include "command.h"
#include "event_loop.h"
#include "live/built_in_loop.h"
#include "loop_options.h"

#include <QCoreApplication>

namespace stepscope {
namespace {

ExitStatus runLoop(const Arguments& arguments)
{
    if (!arguments.operands().empty())
        throw Error("run takes no file; to write one, use --csv PATH");
    const LiveConfig config = readLiveConfig(arguments);
    const BuiltInLoop::Options options{
        .recording = readRecording(arguments), .limit = readLimit(arguments), .scripted = true};
    std::ignore = isOutputTaken(arguments);

    const BareApplication<QCoreApplication> application;
    BuiltInLoop loop(config, options);
    loop.start();
    runUntilEnd(loop);
    loop.finish();

    const Capture capture = loop.snapshot().front();
    printStatistics(Subject::of("The built-in loop", capture, capture.all()), arguments);
    return ExitStatus::Done;
}

} // namespace

Command runCommand()
{
    return {.name = "run",
            .operands = "[OPTIONS]",
            .summary = "Run the live loop with no window, until a limit or Ctrl-C, and print its statistics.",
            .options = liveOptions() + recordingOptions() + Options{jsonOption},
            .run = runLoop};
}

} // namespace stepscope
