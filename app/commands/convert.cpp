#include "capture/csv_writer.h"
#include "command.h"
#include "input.h"

namespace stepscope {
namespace {

ExitStatus convert(const Arguments& arguments)
{
    const auto path = arguments.text("csv");
    if (!path)
        throw Error("convert needs --csv OUT; - is standard output");
    refuseOverwriting(arguments.file(), arguments);
    const Input input = readInput(arguments.file(), arguments);
    exportCsv(input.capture, input.range, *path);
    tellWarnings(input.capture.info.warnings);
    return ExitStatus::Done;
}

} // namespace

Command convertCommand()
{
    return {.name = "convert",
            .operands = "FILE --csv OUT [OPTIONS]",
            .summary = "Rewrite any capture as Stepscope's CSV.",
            .options = inputOptions() + Options{{"csv", "OUT", "The file to write; - is standard output"}},
            .run = convert};
}

} // namespace stepscope
