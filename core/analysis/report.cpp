#include "report.h"

#include "capture/text/numbers.h"
#include "capture/text/prose.h"
#include "capture/text/strings.h"
#include "hitches.h"
#include "loop/durations.h"
#include "svg_chart.h"

#include <fmt/format.h>

namespace stepscope {
namespace {

constexpr std::string_view styleSheet = R"(
:root { color-scheme: light dark; }
body { font: 14px/1.45 system-ui, sans-serif; max-width: 1000px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
table { border-collapse: collapse; }
th, td { padding: 3px 12px 3px 0; border-bottom: 1px solid #8884; text-align: left; }
.n { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.name { text-align: right; min-width: 12em; }
.name[colspan] { text-align: center; }
small, .change { font-size: smaller; opacity: .75; }
.change { white-space: nowrap; }
.chart text { fill: currentColor; font-size: 12px; }
.grid { stroke: #8884; }
)";

/// An element that holds only text.
std::string element(std::string_view tag, std::string_view text, std::string_view attributes = {})
{
    return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes,
                       htmlEscaped(text));
}

constexpr std::string_view numeric = R"(class="n")";

std::string pageStart()
{
    //: The language of this translation, as in HTML's lang attribute.
    const std::string language = Prose::tr("en");
    return fmt::format("<!DOCTYPE html>\n"
                       R"(<html lang="{}"><head><meta charset="utf-8">)"
                       R"(<meta name="viewport" content="width=device-width">)"
                       "\n{}<style>{}</style></head><body>{}\n",
                       htmlEscaped(language), element("title", Prose::tr("Stepscope report")), styleSheet,
                       element("h1", Prose::tr("Frame timing report")));
}

std::string subjectList(std::span<const Subject> subjects)
{
    std::string html;
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        const Subject& subject = subjects[i];
        const CaptureInfo& info = subject.statistics.info;
        std::string details = info.format + (info.stream.empty() ? "" : ", " + info.stream);
        if (!subject.range.empty() && subject.range != subject.capture.all()) {
            details = Prose::tr("{}, from {:.3f} s to {:.3f} s", details,
                                toSeconds(subject.capture.time(subject.range.begin)),
                                toSeconds(subject.capture.time(subject.range.end - 1)));
        }
        html += fmt::format("<p>{} <b>{}</b> <small>{}</small>", svgSwatch(i), htmlEscaped(subject.title()),
                            htmlEscaped(details));
        for (const std::string& warning : info.warnings)
            html += "<br>" + element("small", Prose::tr("Note: {}", warning));
        html += "</p>\n";
    }
    return html;
}

std::string charts(std::span<const Subject> subjects)
{
    SvgChart timeline{.xTitle = Prose::tr("Time from the first frame (s)"),
                      .yTitle = Prose::tr("Frame time (ms)")};
    SvgChart percentiles{.xTitle = Prose::tr("Percentile"),
                         .yTitle = Prose::tr("Frame time (ms)"),
                         .wholeLabel = percentileLabel};
    for (const Subject& subject : subjects) {
        timeline.lines.push_back(frameTimeCurve(subject.capture, subject.range, SvgChart::plotWidth));
        percentiles.lines.push_back(percentileCurve(subject.statistics.frameTimes));
    }
    return element("h2", Prose::tr("Frame times")) + timeline.markup()
        + element("h2", Prose::tr("Percentiles")) + percentiles.markup();
}

std::string figureTable(std::span<const Subject> subjects)
{
    std::string html = element("h2", Prose::tr("Figures")) + "\n<table><tr><th></th>";
    for (const Subject& subject : subjects)
        html += element("th", subject.title(),
                        &subject == subjects.data() ? R"(class="name")" : R"(class="name" colspan="2")");
    html += element("th", Prose::tr("Definition")) + "</tr>\n";
    for (const auto& row : comparisonRows(subjects)) {
        html += R"(<tr><td style="white-space: nowrap">)" + htmlEscaped(row.front().metric.label) + "</td>";
        for (const ComparisonCell& cell : row) {
            html += element("td", cell.metric.text(), numeric);
            if (&cell != row.data())
                html += element("td", cell.changeText(), R"(class="change")");
        }
        html += "<td><small>" + htmlEscaped(row.front().metric.definition) + "</small></td></tr>\n";
    }
    return html + "</table>\n<p>"
        + element("small", Prose::tr("In the lows, n is the number of frames and p is 0.01 or 0.001."))
        + "</p>\n";
}

std::string hitchTable(const Subject& subject, const std::stop_token& stop)
{
    constexpr std::size_t mostListed = 20;
    const WorstHitches hitches = worstHitches(subject.capture, subject.range, mostListed, stop);
    std::string html = element("h2", Prose::tr("Hitches in {}: {}", subject.title(), hitches.total)) + "\n";
    if (hitches.listed.empty())
        return html;
    html += "<table><tr>";
    for (const std::string& heading :
         {Prose::tr("Frame"), Prose::tr("At"), Prose::tr("Took"), Prose::tr("Usual")})
        html += element("th", heading, numeric);
    html += element("th", Prose::tr("Cause")) + "</tr>";
    for (const Hitch& hitch : hitches.listed) {
        html += fmt::format(
            "\n"
            R"(<tr><td class="n">{}</td><td class="n">{:.3f} s</td><td class="n">{}</td><td class="n">{}</td><td>{}</td></tr>)",
            hitch.frame, toSeconds(hitch.time), formatDuration(hitch.delta), formatDuration(hitch.usual),
            htmlEscaped(hitch.cause ? describeCause(hitch) : Prose::tr("not known")));
    }
    return html + "</table>\n";
}

} // namespace

std::string htmlReport(std::span<const Subject> subjects, const std::stop_token& stop)
{
    std::string html = pageStart() + subjectList(subjects) + charts(subjects) + figureTable(subjects);
    for (const Subject& subject : subjects)
        html += hitchTable(subject, stop);
    return html + "</body></html>\n";
}

} // namespace stepscope
