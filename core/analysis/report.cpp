#include "report.h"

#include "capture/text/numbers.h"
#include "capture/text/strings.h"
#include "hitches.h"
#include "loop/durations.h"
#include "svg_chart.h"

#include <fmt/format.h>

namespace stepscope {
namespace {

constexpr std::string_view pageStart = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Stepscope report</title><style>
:root { color-scheme: light dark; }
body { font: 14px/1.45 system-ui, sans-serif; max-width: 1000px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
table { border-collapse: collapse; }
th, td { padding: 3px 12px 3px 0; border-bottom: 1px solid #8884; text-align: left; }
.n { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
small { opacity: .75; }
.chart text { fill: currentColor; font-size: 12px; }
.grid { stroke: #8884; }
</style></head><body><h1>Frame timing report</h1>
)";

std::string subjectList(std::span<const Subject> subjects)
{
    std::string html;
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        const Subject& subject = subjects[i];
        const CaptureInfo& info = subject.statistics.info;
        std::string details = info.format + (info.stream.empty() ? "" : ", " + info.stream);
        if (!subject.range.empty() && subject.range != subject.capture.all()) {
            details += fmt::format(", from {:.3f} s to {:.3f} s",
                                   toSeconds(subject.capture.time(subject.range.begin)),
                                   toSeconds(subject.capture.time(subject.range.end - 1)));
        }
        html += fmt::format("<p>{} <b>{}</b> <small>{}</small>", svgSwatch(i), htmlEscaped(subject.title()),
                            htmlEscaped(details));
        for (const std::string& warning : info.warnings)
            html += "<br><small>Note: " + htmlEscaped(warning) + "</small>";
        html += "</p>\n";
    }
    return html;
}

std::string charts(std::span<const Subject> subjects)
{
    SvgChart timeline{.xTitle = "Time from the first frame (s)", .yTitle = "Frame time (ms)"};
    SvgChart percentiles{.xTitle = "Percentile", .yTitle = "Frame time (ms)", .wholeLabel = percentileLabel};
    for (const Subject& subject : subjects) {
        timeline.lines.push_back(frameTimeCurve(subject.capture, subject.range, SvgChart::plotWidth));
        percentiles.lines.push_back(percentileCurve(Distribution(subject.capture, subject.range)));
    }
    return "<h2>Frame times</h2>\n" + timeline.markup() + "<h2>Percentiles</h2>\n" + percentiles.markup();
}

std::string figureTable(std::span<const Subject> subjects)
{
    std::string html = "<h2>Figures</h2>\n<table><tr><th></th>";
    for (const Subject& subject : subjects)
        html += R"(<th class="n" style="white-space: normal">)" + htmlEscaped(subject.title()) + "</th>";
    html += "<th>Definition</th></tr>\n";
    for (const auto& row : comparisonRows(subjects)) {
        html += R"(<tr><td style="white-space: nowrap">)" + htmlEscaped(row.front().metric.label) + "</td>";
        for (const ComparisonCell& cell : row)
            html += fmt::format(R"(<td class="n">{} <small>{}</small></td>)", cell.metric.text(),
                                cell.changeText());
        html += "<td><small>" + htmlEscaped(row.front().metric.definition) + "</small></td></tr>\n";
    }
    return html
        + "</table>\n<p><small>In the lows, n is the number of frames and p is 0.01 or 0.001.</small></p>\n";
}

std::string hitchTable(const Subject& subject)
{
    constexpr std::size_t mostListed = 20;
    const WorstHitches hitches = worstHitches(subject.capture, subject.range, mostListed);
    std::string html =
        fmt::format("<h2>Hitches in {}: {}</h2>\n", htmlEscaped(subject.title()), hitches.total);
    if (hitches.listed.empty())
        return html;
    html +=
        R"(<table><tr><th class="n">Frame</th><th class="n">At</th><th class="n">Took</th><th class="n">Usual</th><th>Cause</th></tr>)";
    for (const Hitch& hitch : hitches.listed) {
        html += fmt::format(
            "\n"
            R"(<tr><td class="n">{}</td><td class="n">{:.3f} s</td><td class="n">{}</td><td class="n">{}</td><td>{}</td></tr>)",
            hitch.frame, toSeconds(hitch.time), formatDuration(hitch.delta), formatDuration(hitch.usual),
            hitch.cause ? describeCause(hitch) : "not known");
    }
    return html + "</table>\n";
}

} // namespace

std::string htmlReport(std::span<const Subject> subjects)
{
    std::string html =
        std::string(pageStart) + subjectList(subjects) + charts(subjects) + figureTable(subjects);
    for (const Subject& subject : subjects)
        html += hitchTable(subject);
    return html + "</body></html>\n";
}

} // namespace stepscope
