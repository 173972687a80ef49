#include "report.h"

#include "analysis/statistics/figure_tables.h"
#include "analysis/wording/advice_text.h"
#include "analysis/wording/finding_text.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "capture_charts.h"
#include "flame_svg.h"
#include "hitch_table.h"
#include "html_page.h"

namespace stepscope {
namespace {

std::string originOf(const Subject& subject)
{
    const CaptureInfo& info = subject.statistics.info;
    std::string details = info.format + (info.stream.empty() ? "" : ", " + info.stream);
    if (subject.range != subject.capture.all()) {
        details = Core::tr("{}, from {:.3f} s to {:.3f} s", details,
                           toSeconds(subject.capture.time(subject.range.begin)),
                           toSeconds(subject.capture.time(subject.range.end - 1)));
    }
    return "<p>" + htmlElement("b", subject.title()) + " " + htmlElement("small", details) + "</p>\n";
}

std::string mainFigureTiles(const Statistics& statistics, LowChoice lows)
{
    std::string html = R"(<div class="tiles">)";
    for (const Metric& metric : statistics.metrics) {
        if (metric.value && (metric.group == Metric::Group::Main || metric.key == "seconds")
            && lows.shows(metric))
            html += "<div>" + htmlElement("small", metric.label) + htmlElement("b", metric.text()) + "</div>";
    }
    html += "</div>\n";
    for (const std::string& warning : statistics.info.warnings)
        html += htmlCaption(Core::tr("Note: {}", warning));
    return html;
}

std::string labelledParagraph(const std::string& label, const std::string& text)
{
    return text.empty() ? "" : "<p>" + htmlElement("b", label) + " " + htmlEscaped(text) + "</p>\n";
}

/// Of the first finding's frames, or of them all.
std::string flameGraphOf(const Subject& subject, const Advice& advice, const std::stop_token& stop)
{
    const std::vector<ProfileOf> kinds = profilesIn(subject.capture);
    if (kinds.empty())
        return {};
    ProfileFrames frames =
        advice.hasFault() ? framesToProfile(subject.capture, advice.findings.front()) : ProfileFrames();
    const bool isOfFinding = !frames.frames.empty() && !frames.frames.front().empty();
    if (!isOfFinding)
        frames = {{subject.range}};
    return htmlSection(isOfFinding
                           ? Core::tr("Flame graph: {}", textOf(advice.findings.front(), advice).title)
                           : Core::tr("Flame graph"),
                       flameSvg(profileOf(subject.capture, kinds.front(), frames, stop)));
}

std::string findingCards(const Subject& subject, const Advice& advice)
{
    constexpr std::size_t mostCharted = 12;
    std::string html;
    for (std::size_t count = 0; const Card& card : cardsOf(advice)) {
        const Finding& finding = advice.findings[card.finding];
        html += fmt::format("<div class=\"card{}\"><h3>{} {}</h3>\n",
                            finding.severity == Severity::Fault ? " fault" : "", htmlEscaped(card.text.title),
                            htmlElement("small", card.weight));
        html += labelledParagraph(Core::tr("Measured:"), card.text.evidence)
            + labelledParagraph(Core::tr("Suspected:"), card.text.suspicion)
            + labelledParagraph(Core::tr("Try:"), card.text.remedy)
            + (count++ < mostCharted ? findingSvg(subject, finding, advice) : "") + "</div>\n";
    }
    if (advice.recommendation.changesAnything())
        html += labelledParagraph(Core::tr("Settings:"),
                                  paragraphOf({actionOf(advice.recommendation), reasonOf(advice)}));
    return html;
}

Table noteTable(const Subject& subject)
{
    const TimeSpan shown{subject.capture.span(subject.range.begin).from,
                         subject.capture.time(subject.range.end - 1)};
    Table table{.columns = {{Core::tr("When")}, {Core::tr("Note"), Table::Align::Left}}};
    for (const Marker& note : subject.capture.notes) {
        const Duration end = note.time + note.length;
        if (subject.range != subject.capture.all() && (end < shown.from || note.time > shown.to))
            continue;
        table.rows.push_back({{note.length > Duration::zero()
                                   ? Core::tr("{:.3f} s to {:.3f} s", toSeconds(note.time), toSeconds(end))
                                   : Core::tr("{:.3f} s", toSeconds(note.time)),
                               note.text}});
    }
    return table;
}

std::string conclusionOf(const Subject& subject, const Advice& advice)
{
    const std::string usual = usualFrameText(advice);
    return originOf(subject) + htmlElement("p", summaryOf(advice), R"(class="conclusion")") + "\n"
        + (usual.empty() ? "" : htmlElement("p", usual) + "\n");
}

/// From the frame times to the hitches.
std::string storyOf(const Subject& subject, const Advice& advice, const std::stop_token& stop)
{
    const std::vector<OwnedHitch> worst = advice.longestHitches(15);
    const std::string hitchTitle = worst.size() < advice.hitchCount
        ? Core::tr("The worst {} of {} hitches", worst.size(), advice.hitchCount)
        : Core::tr("Hitches");
    const std::string rings = worst.empty() ? "" : htmlCaption(Core::tr("Rings mark the worst hitches."));
    return htmlSection(Core::tr("Frame times"), overviewSvg(subject, worst) + rings)
        + htmlSection(Core::tr("Findings"), findingCards(subject, advice))
        + flameGraphOf(subject, advice, stop) + htmlSection(hitchTitle, hitchTable(worst).html());
}

std::string zonesAndSeriesOf(const Statistics& statistics)
{
    constexpr std::size_t mostInSight = 20;
    const std::span zones(statistics.zones);
    const std::size_t inSight = std::min(zones.size(), mostInSight);
    return htmlSection(Core::tr("Functions, in one frame"), functionTable(statistics.functions).html())
        + htmlSection(Core::tr("Zones, in one frame"),
                      zoneTable(zones.first(inSight)).html()
                          + htmlFolded(Core::tr("The other zones"), zoneTable(zones.subspan(inSight)).html()))
        + htmlSection(Core::tr("Series"), seriesTable(statistics).html());
}

std::string figuresOf(std::span<const Subject> subjects, LowChoice lows)
{
    Table everyLow{.columns = {{"", Table::Align::Left}}};
    for (const Subject& subject : subjects)
        everyLow.columns.push_back({subject.title()});
    everyLow.columns.push_back({Core::tr("Definition, for n frames and a share p"), Table::Align::Left});
    for (const FigureRow& low : figureRows(subjects, [](const std::string&) { return false; })) {
        if (low.metric.lowDefinition.empty())
            continue;
        Table::Row& row = everyLow.rows.emplace_back(Table::Row{{low.metric.label}});
        for (const std::optional<double>& value : low.values)
            row.cells.push_back(low.metric.textOf(value));
        row.cells.push_back(low.metric.definition);
    }
    return htmlSection(Core::tr("Percentiles"), percentileSvg(subjects))
        + htmlSection(Core::tr("Figures"),
                      statisticsTable(subjects, lows).html()
                          + htmlFolded(Core::tr("Every definition of the lows"), everyLow.html()));
}

} // namespace

std::string htmlReport(std::span<const Subject> subjects, const std::stop_token& stop,
                       const ReportOptions& options)
{
    const bool isOne = subjects.size() == 1;
    std::string conclusions;
    std::string stories;
    for (const Subject& subject : subjects) {
        if (subject.range.empty())
            throw Error(Core::tr("{} has no frames to report on", subject.title()));
        const Advice advice =
            advise(subject.capture, subject.range, {.game = isOne ? options.game : GameProfile()}, stop);
        conclusions += conclusionOf(subject, advice)
            + htmlSection(Core::tr("Notes"), noteTable(subject).html())
            + mainFigureTiles(subject.statistics, options.lows);
        stories += isOne ? storyOf(subject, advice, stop)
                         : htmlElement("h1", subject.title()) + storyOf(subject, advice, stop)
                + zonesAndSeriesOf(subject.statistics);
    }
    const std::string opening =
        conclusions + htmlSection(Core::tr("Hardware and settings"), systemTable(subjects).html());
    const std::string figures = figuresOf(subjects, options.lows);
    return htmlPage(Core::tr("Frame timing report"),
                    isOne ? opening + stories + figures + zonesAndSeriesOf(subjects.front().statistics)
                          : opening + figures
                            + htmlElement("p", Core::tr("With one run a side, noise cannot be judged."))
                            + stories);
}

} // namespace stepscope
