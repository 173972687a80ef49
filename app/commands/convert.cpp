#include "command.h"
#include "formats/csv_writer.h"
#include "formats/trace_writer.h"
#include "input.h"

namespace stepscope {
namespace {

ExitStatus convert(const Arguments& arguments)
{
    const auto csv = arguments.text("csv");
    const auto trace = arguments.text(traceOption.name);
    if (!csv && !trace)
        throw Error("convert needs --csv OUT or --trace OUT; - is standard output");
    guardOutputs(arguments, arguments.operands());
    const Input input = readInput(arguments.file(), arguments);
    if (csv)
        exportCsv(input.capture, input.range, *csv);
    if (trace)
        exportTrace(input.capture, input.range, *trace);
    tellWarnings(input.capture.info.allWarnings());
    if (!trace && !input.capture.zones.empty())
        tell("note: A CSV has no place for the zones; --trace keeps them.");
    return ExitStatus::Done;
}

} // namespace

Command convertCommand()
{
    return {.name = "convert",
            .operands = "FILE --csv OUT | --trace OUT [OPTIONS]",
            .summary = "Rewrite any capture as Stepscope's CSV, or as a trace.",
            .options =
                inputOptions() + Options{{"csv", "OUT", "Write the CSV; - is standard output"}, traceOption},
            .run = convert};
}

} // namespace stepscope
