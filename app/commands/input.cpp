#include "input.h"

#include "analysis/segments/segments.h"
#include "base/strings.h"
#include "loop/durations.h"

#include <fmt/format.h>

#include <algorithm>

namespace stepscope {

namespace {

std::string howToAnswer(const Question& question)
{
    const std::string choices = printable(joined(question.choices, ", "), 600);
    switch (question.unclear) {
    case Unclear::Column:
        return fmt::format("give --column one of: {} ({})", choices,
                           question.likelyMeaning == ColumnMeaning::Samples
                               ? "and --as samples"
                               : "and --unit ns, 100ns, us, ms or s, if its name has none");
    case Unclear::Meaning: return "give --as " + joined(question.choices, " or --as ");
    case Unclear::Unit:
        return "give --unit " + joined(question.choices, " or ")
            + " (and --column, if another column holds them)";
    case Unclear::FrameZone: break;
    }
    return "give --frame-zone one of: " + choices;
}

/// One end of the range: a time, or the first marker or note of that name that begins after `after`.
class RangeEnd {
public:
    RangeEnd(const Arguments& arguments, std::string_view option) : m_value(arguments.value(option)) {}

    /// A range that is marked ends where the marker does.
    [[nodiscard]] std::optional<TimeSpan> in(const Capture& capture, Duration after) const
    {
        if (!m_value)
            return std::nullopt;
        if (!parseNumber(m_value->text)) {
            if (const auto marked = findMarker(capture, after))
                return marked;
        }
        try {
            const Duration time =
                m_value->duration({}, limits::maxCaptureLength, OptionValue::BareNumber::Seconds);
            return TimeSpan{time, time};
        } catch (const Error&) {
            if (parseNumber(m_value->text) || (capture.markers.empty() && capture.notes.empty()))
                throw;
            m_value->refuse("it is no time, and no marker has that name there; the markers are: "
                            + markerNames(capture));
        }
    }

private:
    [[nodiscard]] std::optional<TimeSpan> findMarker(const Capture& capture, Duration after) const
    {
        std::optional<TimeSpan> first;
        const auto consider = [&](const Marker& marker) {
            const Duration end = marker.time + marker.length;
            if (marker.text == m_value->text && end > after && (!first || marker.time < first->from))
                first = {marker.time, end};
        };
        capture.markers.forEach(allTime, consider);
        std::ranges::for_each(capture.notes, consider);
        return first;
    }

    static std::string markerNames(const Capture& capture)
    {
        constexpr std::size_t mostNames = 20;
        std::vector<std::string> names;
        const auto add = [&](const Marker& marker) {
            if (names.size() < mostNames && std::ranges::find(names, marker.text) == names.end())
                names.push_back(marker.text);
        };
        capture.markers.forEach(allTime, add);
        std::ranges::for_each(capture.notes, add);
        return printable(joined(names, ", "), 600);
    }

    std::optional<OptionValue> m_value;
};

FrameRange rangeOf(const Capture& capture, const Arguments& arguments)
{
    const auto start = RangeEnd(arguments, "from").in(capture, Duration::min());
    const Duration from = start ? start->from : Duration::zero();
    const auto end = RangeEnd(arguments, "to").in(capture, from);
    const Duration to = end ? end->to : Duration::max();
    if (from >= to)
        throw Error("--from must be before --to");
    const FrameRange range = capture.between(from == Duration::zero() ? Duration::min() : from, to);
    if (range.empty())
        throw Error(fmt::format("no frame lies between --from and --to; it runs from {:.3f} s to {:.3f} s",
                                toSeconds(capture.startTime()), toSeconds(capture.endTime())));
    return range;
}

} // namespace

Options readerOptions()
{
    return {{"stream", "NAME", "The process to read: its name, id or number"},
            {"column", "NAME", "The column that times the frames, by name or number"},
            {"as", "durations|timestamps|rates|samples", "What that column holds"},
            {"unit", "ns|100ns|us|ms|s", "That column's unit"},
            {"frame-zone", "NAME", "The zone that begins each frame of a trace"}};
}

ReadOptions readReaderOptions(const Arguments& arguments)
{
    ReadOptions options{.column = arguments.text("column"), .frameZone = arguments.text("frame-zone")};
    if (const auto value = arguments.value("unit")) {
        options.unit = unitNamed(value->text);
        if (!options.unit)
            value->refuse("must be ns, 100ns, us, ms or s");
    }
    if (const auto value = arguments.value("as"))
        options.meaning = value->choice<ColumnMeaning>();
    return options;
}

Options inputOptions()
{
    return readerOptions()
        + Options{{"from", "S|MARKER", "Leave out the frames up to this time_s, or this marker"},
                  {"to", "S|MARKER", "Leave out the frames after this time_s, or this marker"}};
}

Input readInput(const std::string& path, const Arguments& arguments)
{
    std::vector<Capture> streams;
    try {
        streams = readCaptureFile(path, readReaderOptions(arguments));
    } catch (const AmbiguousInput& error) {
        throw Error(fmt::format("{}; {}", error.what(), howToAnswer(error.question())));
    }
    const auto name = arguments.text("stream");
    Input input{.path = path,
                .capture = std::move(streams[naming(path, [&] { return chooseStream(streams, name); })]),
                .range = {}};
    Capture& capture = input.capture;
    if (streams.size() > 1 && !name)
        capture.info.warnings.push_back(fmt::format("Of its {} streams, this is {}. --stream picks another.",
                                                    streams.size(), capture.info.stream));

    input.range = naming(path, [&] { return rangeOf(capture, arguments); });
    if (const auto only = arguments.value(onlyOption.name)) {
        if (only->text != wordFor(SegmentKind::Play))
            only->refuse("must be play");
        naming(path, [&] { keepOnlyPlay(input.capture, input.range); });
    }
    return input;
}

} // namespace stepscope
