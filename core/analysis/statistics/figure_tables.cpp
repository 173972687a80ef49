#include "figure_tables.h"

#include "base/numbers.h"
#include "base/sharing.h"
#include "base/strings.h"
#include "base/translate.h"
#include "model/own_names.h"

#include <cmath>

namespace stepscope {
namespace {

/// Each zone's short name. Overloads share one, so they also get the part of their signature where they first
/// differ.
std::vector<std::string> distinctLabels(std::span<const ZoneFigures> zones)
{
    struct Namesakes {
        std::string_view commonStart;
        int count = 0;
    };
    std::vector<std::string> labels;
    std::map<std::string, Namesakes> byLabel;
    for (const ZoneFigures& zone : zones) {
        Namesakes& same = byLabel.try_emplace(labels.emplace_back(zoneLabel(zone.name)), Namesakes{zone.name})
                              .first->second;
        same.commonStart = {same.commonStart.begin(), std::ranges::mismatch(same.commonStart, zone.name).in1};
        ++same.count;
    }
    for (std::size_t i = 0; i < zones.size(); ++i) {
        if (const Namesakes& same = byLabel[labels[i]]; same.count > 1)
            labels[i] +=
                " ... " + printable(zones[i].name.substr(same.commonStart.find_last_of(" ,(") + 1), 28);
    }
    return labels;
}

struct SystemRow {
    std::string key;
    std::vector<std::string> values;
};

std::vector<SystemRow> systemRows(std::span<const Subject> subjects)
{
    std::vector<SystemRow> rows;
    for (std::size_t column = 0; column < subjects.size(); ++column) {
        for (const SystemFact& fact : subjects[column].statistics.info.system) {
            if (isPrivateFact(fact.key))
                continue;
            auto row = std::ranges::find(rows, fact.key, &SystemRow::key);
            if (row == rows.end())
                row = rows.insert(row, {fact.key, std::vector<std::string>(subjects.size())});
            row->values[column] = fact.value;
        }
    }
    return rows;
}

/// For more captures than a terminal has room for as columns: a row each, with a few figures.
std::string captureRowsText(std::span<const Subject> subjects, LowChoice lows)
{
    Table table{.columns = {{"", Table::Align::Left}}};
    for (const Subject& subject : subjects)
        table.rows.push_back({{subject.title()}});
    for (const FigureRow& figure : figureRows(subjects, [](const std::string&) { return false; })) {
        const std::string& key = figure.metric.key;
        if (key != "avg_fps" && key != "p99_ms" && key != "hitches"
            && key != lows.definition->onePercentKey())
            continue;
        table.columns.push_back({figure.metric.label});
        if (key == "avg_fps")
            table.columns.push_back({Core::tr("Change")});
        for (std::size_t i = 0; i < subjects.size(); ++i) {
            table.rows[i].cells.push_back(figure.metric.textOf(figure.values[i]));
            if (key == "avg_fps")
                table.rows[i].cells.push_back(i > 0 ? figure.changeText(i) : "");
        }
    }
    std::string text = table.text() + "\n";
    for (const SystemRow& fact : systemRows(subjects)) {
        if (std::ranges::adjacent_find(fact.values, std::not_equal_to()) != fact.values.end())
            text += Core::tr("The captures differ in this: {}.", systemLabel(fact.key)) + "\n";
    }
    return text;
}

} // namespace

Table statisticsTable(std::span<const Subject> subjects, LowChoice lows)
{
    const bool isOne = subjects.size() == 1;
    Table table{.columns = {{"", Table::Align::Left}}};
    for (const Subject& subject : subjects) {
        table.columns.push_back({isOne ? "" : subject.title()});
        if (&subject != subjects.data())
            table.columns.push_back({Core::tr("Change"), Table::Align::Left});
    }
    const NamedFigures none = [](const std::string&) { return false; };
    const NamedFigures means = [](const std::string& word) { return word == "mean" || word == "mean_ms"; };
    for (const FigureRow& figure : figureRows(subjects, isOne ? none : means)) {
        if (!lows.shows(figure.metric))
            continue;
        table.beginSection(titleOf(figure.metric.group));
        Table::Row row{{figure.metric.label}, explanationOf(figure.metric)};
        for (std::size_t column = 0; column < subjects.size(); ++column) {
            row.cells.push_back(figure.metric.textOf(figure.values[column]));
            if (column > 0)
                row.cells.push_back(figure.changeText(column));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table seriesTable(const Statistics& statistics)
{
    Table table{.columns = {{Core::tr("Series"), Table::Align::Left},
                            {Core::tr("Mean")},
                            {Core::tr("Least")},
                            {Core::tr("Median")},
                            {Core::tr("99 %")},
                            {Core::tr("Most")},
                            {Core::tr("Unit"), Table::Align::Left}}};
    for (const SeriesFigures& each : statistics.series) {
        table.rows.push_back({{printable(each.series.label(), 80), roundedText(each.mean),
                               roundedText(each.min), roundedText(each.p50), roundedText(each.p99),
                               roundedText(each.max), printable(each.series.unit)},
                              explanationOf(each.metrics()[1])});
    }
    return table;
}

Table functionTable(std::span<const FunctionFigures> functions)
{
    constexpr std::size_t mostListed = 15;
    Table table{.columns = {{Core::tr("Function"), Table::Align::Left},
                            {Core::tr("Self ms")},
                            {Core::tr("Total ms")},
                            {Core::tr("Samples")},
                            {Core::tr("Library"), Table::Align::Left}}};
    for (const FunctionFigures& one : functions.first(std::min(functions.size(), mostListed))) {
        if (one.selfMs > 0)
            table.rows.push_back(
                {{printable(one.name, 60), fmt::format("{:.3f}", one.selfMs),
                  fmt::format("{:.3f}", one.totalMs), std::to_string(one.samples), one.library}});
    }
    return table;
}

Table zoneTable(std::span<const ZoneFigures> zones)
{
    Table table{.columns = {{Core::tr("Zone"), Table::Align::Left},
                            {Core::tr("Self ms")},
                            {Core::tr("Total ms")},
                            {Core::tr("99 % ms")},
                            {Core::tr("Longest ms")},
                            {Core::tr("Calls a frame")},
                            {Core::tr("Calls")}}};
    const auto ms = [](double value) { return fmt::format("{:.3f}", value); };

    const std::vector<std::string> labels = distinctLabels(zones);
    for (const ZoneFigures& zone : zones) {
        table.rows.push_back({{labels[table.rows.size()], ms(zone.selfMs), ms(zone.meanMs), ms(zone.p99Ms),
                               ms(zone.maxMs), roundedText(zone.callsPerFrame), std::to_string(zone.calls)},
                              printable(zone.name, 1000)});
    }
    return table;
}

Table systemTable(std::span<const Subject> subjects)
{
    Table table{.columns = {{"", Table::Align::Left}}};
    for (const Subject& subject : subjects)
        table.columns.push_back({subjects.size() == 1 ? "" : subject.title(), Table::Align::Left});
    for (const SystemRow& fact : systemRows(subjects)) {
        Table::Row& row = table.rows.emplace_back(Table::Row{{systemLabel(fact.key)}});
        for (const std::string& value : fact.values)
            row.cells.push_back(value.empty() ? "-" : printable(shownOwnText(value)));
    }
    return table;
}

std::string systemLabel(std::string_view key)
{
    static const std::map<std::string_view, const char*> labels{
        {"cpu", Core::later("CPU")},
        {"cpu_governor", Core::later("CPU governor")},
        {"gpu", Core::later("GPU")},
        {"gpu_count", Core::later("Number of GPUs")},
        {"gpu_core_clock", Core::later("GPU clock")},
        {"gpu_memory_clock", Core::later("GPU memory clock")},
        {"gpu_scheduling", Core::later("GPU scheduling")},
        {"gpu_time", Core::later("GPU time")},
        {"vram", Core::later("Video memory")},
        {"ram", Core::later("Memory")},
        {"motherboard", Core::later("Motherboard")},
        {"os", Core::later("Operating system")},
        {"kernel", Core::later("Kernel")},
        {"platform", Core::later("Platform")},
        {"driver", Core::later("Driver")},
        {"driver_package", Core::later("Driver package")},
        {"resolution", Core::later("Resolution")},
        {"present_mode", Core::later("Present mode")},
        {"sync_interval", Core::later("Sync interval")},
        {"runtime", Core::later("Graphics API")},
        {"resizable_bar", Core::later("Resizable BAR")},
        {"game_mode", Core::later("Game mode")},
        {"game", Core::later("Game")},
        {"engine", Core::later("Engine")},
        {"fixed_update", Core::later("FixedUpdate")},
        {"modelled", Core::later("Modelled")},
        {"comment", Core::later("Comment")},
    };
    const auto found = labels.find(key);
    return found == labels.end() ? printable(key, 80) : Core::translated(found->second);
}

std::string explanationOf(const Metric& metric)
{
    return Core::tr("{}.\nIts key, in JSON and in gates: {}", metric.definition, printable(metric.key, 1000));
}

std::string numberCell(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return ",";
    const bool isTiny = *value != 0 && std::abs(*value) < 1e-3;
    return "," + (isTiny ? fmt::format("{:.6g}", *value) : formatNumber(*value, 6));
}

std::string zonesCsv(std::span<const ZoneFigures> zones)
{
    std::string text = "zone,calls,calls_per_frame,mean_ms,self_ms,p99_ms,max_ms\n";
    for (const ZoneFigures& zone : zones) {
        text += csvCell(zone.name);
        for (const Metric& metric : zone.metrics())
            text += numberCell(metric.value);
        text += "\n";
    }
    return text;
}

std::string comparisonCsv(std::span<const Subject> subjects)
{
    std::string text = "metric";
    for (const Subject& subject : subjects)
        text += "," + csvCell(subject.title())
            + (&subject == subjects.data() ? "" : "," + csvCell(subject.title() + " change_pct"));
    for (const FigureRow& row : figureRows(subjects, [](const std::string&) { return true; })) {
        text += "\n" + csvCell(row.metric.key) + numberCell(row.values.front());
        for (const std::optional<double>& value : std::span(row.values).subspan(1))
            text += numberCell(value) + numberCell(changePercent(row.values.front(), value));
    }
    for (const SystemRow& row : systemRows(subjects)) {
        text += "\n" + csvCell(keyOf({"system", row.key})) + "," + csvCell(row.values.front());
        for (const std::string& value : std::span(row.values).subspan(1))
            text += "," + csvCell(value) + ",";
    }
    return text + "\n";
}

std::string comparisonText(std::span<const Subject> subjects, LowChoice lows)
{
    if (subjects.size() > mostSubjectsAsColumns)
        return captureRowsText(subjects, lows);
    const bool isOne = subjects.size() == 1;
    Table figures = statisticsTable(subjects, lows);
    Table system = systemTable(subjects);
    system.columns.front().heading = Core::tr("System");
    std::string text;
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        const CaptureInfo& info = subjects[i].statistics.info;
        text += fmt::format("{}{} [{}{}]\n", isOne ? "" : fmt::format("{}: ", i + 1), subjects[i].title(),
                            info.format, info.stream.empty() ? "" : ", " + info.stream);
        if (!isOne) // paths are too long for headings
            figures.columns[i == 0 ? 1 : 2 * i].heading = system.columns[i + 1].heading =
                std::to_string(i + 1);
    }
    std::vector tables{figures, system};
    if (isOne) {
        const Statistics& statistics = subjects.front().statistics;
        tables.insert(
            tables.begin() + 1,
            {functionTable(statistics.functions), zoneTable(statistics.zones), seriesTable(statistics)});
    }
    for (const Table& table : tables)
        text += table.rows.empty() ? "" : "\n" + table.text();
    return text;
}

} // namespace stepscope
