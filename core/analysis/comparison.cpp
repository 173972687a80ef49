#include "comparison.h"

#include "capture/text/numbers.h"
#include "capture/text/prose.h"
#include "capture/text/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace stepscope {

Subject Subject::of(std::string name, Capture capture, FrameRange range)
{
    Statistics statistics = computeStatistics(capture, range);
    return {.name = std::move(name),
            .capture = std::move(capture),
            .range = range,
            .statistics = std::move(statistics)};
}

std::string Subject::title() const
{
    const std::string shown = printable(name, 4096);
    return capture.info.sampled ? Prose::tr("{} (sampled)", shown) : shown;
}

std::optional<double> changePercent(std::optional<double> baseline, std::optional<double> value)
{
    if (!baseline || !value)
        return std::nullopt;
    if (*baseline == 0)
        return *value == 0 ? 0 : std::copysign(std::numeric_limits<double>::infinity(), *value);
    return 100 * (*value - *baseline) / std::abs(*baseline);
}

std::string ComparisonCell::changeText() const
{
    if (!changePercent)
        return {};
    constexpr double leastShown = 0.05;
    if (std::abs(*changePercent) < leastShown)
        return Prose::tr("same");
    std::string amount =
        std::isinf(*changePercent) ? Prose::tr("up from 0") : fmt::format("{:+.1f} %", *changePercent);
    if (metric.better == Metric::Better::Neither)
        return amount;
    return (*changePercent > 0) == (metric.better == Metric::Better::Higher) ? Prose::tr("{} better", amount)
                                                                             : Prose::tr("{} worse", amount);
}

std::vector<std::vector<ComparisonCell>> comparisonRows(std::span<const Subject> subjects)
{
    std::vector<std::vector<ComparisonCell>> rows;
    for (std::size_t i = 0; !subjects.empty() && i < subjects.front().statistics.metrics.size(); ++i) {
        std::vector<ComparisonCell> row;
        for (const Subject& subject : subjects) {
            const Metric& metric = subject.statistics.metrics[i];
            row.push_back({.metric = metric,
                           .changePercent = row.empty()
                               ? std::nullopt
                               : changePercent(row.front().metric.value, metric.value)});
        }
        if (std::ranges::any_of(row,
                                [](const ComparisonCell& cell) { return cell.metric.value.has_value(); }))
            rows.push_back(std::move(row));
    }
    return rows;
}

std::string comparisonCsv(std::span<const Subject> subjects)
{
    const auto cellOf = [](std::optional<double> value) {
        return "," + (value && std::isfinite(*value) ? formatNumber(*value, 6) : "");
    };
    std::string text = "metric";
    for (const Subject& subject : subjects)
        text += "," + csvCell(subject.title())
            + (&subject == subjects.data() ? "" : "," + csvCell(subject.title() + " change_pct"));
    for (const auto& row : comparisonRows(subjects)) {
        text += "\n" + row.front().metric.key;
        for (const ComparisonCell& cell : row)
            text += cellOf(cell.metric.value) + (&cell == row.data() ? "" : cellOf(cell.changePercent));
    }
    return text + "\n";
}

std::string comparisonText(std::span<const Subject> subjects)
{
    const bool isOne = subjects.size() == 1;
    std::string text;
    std::string heading = fmt::format("{:34}", "");
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        const CaptureInfo& info = subjects[i].capture.info;
        text += fmt::format("{}{} [{}{}]\n", isOne ? "" : fmt::format("{}: ", i + 1), subjects[i].title(),
                            info.format, info.stream.empty() ? "" : ", " + info.stream);
        heading += fmt::format("{:>15}{:{}}", i + 1, "", i == 0 ? 0 : 19);
    }
    const auto appendLine = [&](std::string line) {
        text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
    };
    if (!isOne)
        appendLine(heading);
    for (const auto& row : comparisonRows(subjects)) {
        std::string line = fmt::format("  {:32}", row.front().metric.label);
        for (const ComparisonCell& cell : row)
            line += fmt::format("{:>15}{}", cell.metric.text(),
                                &cell == row.data() ? "" : fmt::format("  {:17}", cell.changeText()));
        appendLine(line);
    }
    return text;
}

} // namespace stepscope
