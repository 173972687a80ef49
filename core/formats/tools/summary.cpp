#include "base/translate.h"
#include "formats.h"

#include <algorithm>

namespace stepscope {
namespace {

bool isSummaryHeader(const Header& header)
{
    const auto hasKeyStarting = [&](std::string_view start) {
        return std::ranges::any_of(header.keys(),
                                   [&](const std::string& key) { return key.starts_with(start); });
    };
    const bool isFrapsSummary =
        header.has("frames") && header.has("min") && header.has("max") && header.has("avg");
    const bool hasAverage = hasKeyStarting("averagefps") || hasKeyStarting("avgfps");
    const bool hasLows = hasKeyStarting("01") || header.has("logname") || header.has("totalframes")
        || header.has("applicationname");
    return isFrapsSummary || (hasAverage && hasLows);
}

/// The log that a summary describes: named in a cell, or after the summary's own file.
std::string logBehind(const TableHead& head)
{
    for (const std::string_view key : {"logname", "file"}) {
        const auto index = head.header.find(key);
        if (index && !head.firstRows.empty() && *index < head.firstRows.front().size()) {
            const std::string log = printable(head.firstRows.front()[*index]);
            return head.firstRows.size() > 1 ? Core::tr("{}, or another log that it lists,", log) : log;
        }
    }
    using Renaming = std::pair<std::string_view, std::string_view>;
    const std::string& name = head.options.fileName;
    for (const auto& [ending, logEnding] : {Renaming("_summary.csv", ".csv"), Renaming("-stats.csv", ".csv"),
                                            Renaming("minmaxavg.csv", "frametimes.csv")}) {
        if (lowered(name).ends_with(ending))
            return printable(name.substr(0, name.size() - ending.size()).append(logEnding));
    }
    return Core::tr("the per-frame log beside it");
}

} // namespace

void refuseReport(std::span<const std::string> lines)
{
    const auto mentions = [&](std::string_view words) {
        return std::ranges::any_of(
            lines, [&](const std::string& line) { return line.find(words) != std::string::npos; });
    };
    if (mentions("benchmark completed") && mentions("frames rendered"))
        throw Error(
            Core::tr("this is Afterburner's summary, not a capture; open its monitoring log (.hml) instead"));
    if (mentions("Graphics Acceleration Info") || mentions("Graphics info for pid"))
        throw Error(Core::tr(
            "this gfxinfo dump holds only a summary; dump it with \"framestats\" after the package's name"));
}

TableFormat summaryFormat()
{
    return {.recognises = isSummaryHeader,
            .open = [](const TableHead& head, FrameSink&) -> std::unique_ptr<RowReader> {
                throw Error(Core::tr("this is a summary, not a capture; open {} instead", logBehind(head)));
            }};
}

} // namespace stepscope
