#include "analysis/profile/profile.h"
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
    const auto folded = arguments.text(foldedOption.name);
    if (!csv && !trace && !folded)
        throw Error("convert needs --csv OUT, --trace OUT or --folded OUT; - is standard output");
    guardOutputs(arguments, arguments.operands());
    const Input input = readInput(arguments.file(), arguments);
    if (csv)
        exportCsv(input.capture, input.range, *csv);
    if (trace)
        exportTrace(input.capture, input.range, *trace);
    if (folded)
        writeFile(*folded, foldedStacks(input.capture, input.range));
    tellWarnings(input.capture.info.allWarnings());
    if (csv && !trace && !input.capture.zones.empty())
        tell("note: A CSV has no place for the zones; --trace keeps them.");
    if (csv && !trace && !input.capture.samples.empty())
        tell("note: A CSV has no place for the stack samples; --trace keeps them.");
    return ExitStatus::Done;
}

} // namespace

Command convertCommand()
{
    return {.name = "convert",
            .operands = "FILE --csv OUT | --trace OUT | --folded OUT [OPTIONS]",
            .summary = "Rewrite any capture as Stepscope's CSV, as a trace, or as folded stacks.",
            .options = inputOptions()
                + Options{{"csv", "OUT", "Write the CSV; - is standard output"}, traceOption, foldedOption},
            .run = convert};
}

} // namespace stepscope
