#include "comparison.h"

#include "base/strings.h"
#include "base/translate.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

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
    return capture.info.sampled ? Core::tr("{} (sampled)", shown) : shown;
}

std::optional<double> changePercent(std::optional<double> baseline, std::optional<double> value)
{
    if (!baseline || !value)
        return std::nullopt;
    if (*baseline == 0)
        return *value == 0 ? 0 : std::copysign(std::numeric_limits<double>::infinity(), *value);
    return 100 * (*value - *baseline) / std::abs(*baseline);
}

std::string FigureRow::changeText(std::size_t column) const
{
    const auto change = changePercent(values.front(), values[column]);
    if (!change)
        return {};
    constexpr double leastShown = 0.05;
    if (std::abs(*change) < leastShown)
        return Core::tr("same");
    return std::isinf(*change) ? Core::tr("up from 0") : fmt::format("{:+.1f} %", *change);
}

std::vector<FigureRow> figureRows(std::span<const Statistics* const> captures, NamedFigures named)
{
    std::vector<FigureRow> rows;
    std::unordered_map<std::string, std::size_t> rowOfKey;
    for (std::size_t column = 0; column < captures.size(); ++column) {
        const auto add = [&](const Metric& metric) {
            const auto [place, isNew] = rowOfKey.try_emplace(metric.key, rows.size());
            if (isNew)
                rows.push_back({metric, std::vector<std::optional<double>>(captures.size())});
            rows[place->second].values[column] = metric.value;
        };
        const auto addNamed = [&](const auto& figures) {
            for (const Metric& metric : figures.metrics()) {
                if (named(metric.key.substr(metric.key.rfind('.') + 1)))
                    add(metric);
            }
        };
        std::ranges::for_each(captures[column]->metrics, add);
        std::ranges::for_each(captures[column]->zones, addNamed);
        std::ranges::for_each(captures[column]->series, addNamed);
    }
    std::erase_if(rows, [](const FigureRow& row) {
        return std::ranges::none_of(row.values, &std::optional<double>::has_value);
    });
    std::ranges::stable_sort(rows, {}, [](const FigureRow& row) { return row.metric.group; });
    return rows;
}

std::vector<FigureRow> figureRows(std::span<const Subject> subjects, NamedFigures named)
{
    std::vector<const Statistics*> captures;
    for (const Subject& subject : subjects)
        captures.push_back(&subject.statistics);
    return figureRows(captures, named);
}

} // namespace stepscope
