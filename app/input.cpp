#include "input.h"

#include "loop/durations.h"

#include <fmt/format.h>

namespace stepscope {

Options readerOptions()
{
    return {{"stream", "NAME", "The process to read: its name, id or number"},
            {"column", "NAME", "The column of frame times or timestamps, by name or number"},
            {"unit", "ns|us|ms|s", "That column's unit"}};
}

ReadOptions readReaderOptions(const Arguments& arguments)
{
    ReadOptions options{.column = arguments.text("column")};
    if (const auto value = arguments.value("unit")) {
        options.unit = unitNamed(value->text);
        if (!options.unit)
            value->refuse("must be ns, us, ms or s");
    }
    return options;
}

Options inputOptions()
{
    return readerOptions()
        + Options{{"from", "S", "Leave out the frames up to this time_s"},
                  {"to", "S", "Leave out the frames after this time_s"}};
}

Input readInput(const std::string& path, const Arguments& arguments)
{
    const auto timeOf = [&](std::string_view option, Duration otherwise) {
        const auto value = arguments.value(option);
        return value ? value->duration({}, limits::maxCaptureLength, OptionValue::BareNumber::Seconds)
                     : otherwise;
    };
    const Duration from = timeOf("from", Duration::zero());
    const Duration to = timeOf("to", Duration::max());
    if (from >= to)
        throw Error("--from must be before --to");

    std::vector<Capture> streams = readCaptureFile(path, readReaderOptions(arguments));
    const auto name = arguments.text("stream");
    Input input{.path = path,
                .capture = std::move(streams[naming(path, [&] { return chooseStream(streams, name); })]),
                .range = {}};
    Capture& capture = input.capture;
    if (streams.size() > 1 && !name)
        capture.info.warnings.push_back(fmt::format("Of its {} streams, this is {}. --stream picks another.",
                                                    streams.size(), capture.info.stream));

    input.range = capture.between(from == Duration::zero() ? Duration::min() : from, to);
    if (input.range.empty()) {
        throw Error(
            fmt::format("{}: no frame lies between --from and --to; it runs from {:.3f} s to {:.3f} s", path,
                        toSeconds(capture.startTime()), toSeconds(capture.endTime())));
    }
    return input;
}

} // namespace stepscope
