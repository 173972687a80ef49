#include "usual_frame.h"

#include "base/median.h"
#include "base/numbers.h"
#include "model/hitch_rule.h"

namespace stepscope {

double SeriesComparison::oddness() const
{
    if (usualRange.empty() || std::isnan(value))
        return 0;
    const double outside = std::max({value - usualRange.max, usualRange.min - value, 0.0});
    // A series that never moves must still move by a share of its size.
    const double spread =
        std::max(usualRange.max - usualRange.min, 0.1 * std::max(std::abs(usual), 0.1 * std::abs(value)));
    return spread > 0 ? outside / spread : 0;
}

UsualFrame::UsualFrame(const Capture& capture, std::size_t index) : m_capture(capture), m_index(index)
{
    const Neighbours side = usualSide(capture, index);
    m_delta = side.medianDelta > Duration::zero() ? side.medianDelta : capture.delta(index);
    forEachZoneTotal(capture, side.frames, [&](std::size_t frame, std::span<const ZoneTotal> totals) {
        if (!countsAsUsual(capture, frame))
            return;
        m_frames.push_back(frame);
        for (const ZoneTotal& total : totals)
            m_zones[total.name].push_back(total);
    });
}

SeriesComparison UsualFrame::compare(SeriesId id, std::size_t framesBack) const
{
    SeriesComparison comparison{.id = id, .value = m_capture.valueExplaining(id, m_index - framesBack)};
    if (std::isnan(comparison.value))
        return comparison;
    std::vector<double> values;
    for (const std::size_t frame : m_frames) {
        if (const double value = m_capture.valueExplaining(id, frame); !std::isnan(value))
            values.push_back(value);
    }
    if (values.empty())
        return comparison;
    std::ranges::sort(values);
    const std::size_t trimmed = values.size() / 10;
    comparison.usual = values[values.size() / 2];
    comparison.usualRange = {.min = values[trimmed], .max = values[values.size() - 1 - trimmed]};
    return comparison;
}

std::vector<SeriesComparison> UsualFrame::compareSeries() const
{
    std::vector<SeriesComparison> all;
    for (std::size_t id = 0; id < m_capture.series.size(); ++id) {
        if (const auto one = compare(static_cast<SeriesId>(id)); !std::isnan(one.value))
            all.push_back(one);
    }
    std::ranges::stable_sort(all, std::greater(), [&](const SeriesComparison& one) {
        const bool isKnownCost =
            m_capture.series[one.id].role == SeriesRole::Cost && indexOf(one.id) < knownSeries.size();
        return std::pair(isKnownCost, isKnownCost && !std::isnan(one.usual) ? one.excess() : one.oddness());
    });
    return all;
}

std::vector<ZoneComparison> UsualFrame::compareZones(std::size_t framesBack) const
{
    const auto usualOf = [this](ZoneNameId name) {
        const auto found = m_zones.find(name);
        const auto median = [&]<typename Part>(Part ZoneTotal::* part) {
            std::vector<Part> parts(m_frames.size()); // a frame without the zone spent nothing in it
            if (found != m_zones.end())
                std::ranges::transform(found->second, parts.begin(), part);
            return medianOf(std::move(parts));
        };
        return ZoneTotal{name, median(&ZoneTotal::calls), median(&ZoneTotal::total),
                         median(&ZoneTotal::self)};
    };
    std::vector<ZoneComparison> names;
    const std::size_t index = m_index - framesBack;
    forEachZoneTotal(m_capture, {index, index + 1}, [&](std::size_t, std::span<const ZoneTotal> totals) {
        for (const ZoneTotal& total : totals)
            names.push_back({.time = total, .usual = usualOf(total.name)});
    });
    return names;
}

bool mayCauseSlowness(const Capture& capture, SeriesId id)
{
    const Series& series = capture.series[id];
    return series.role != SeriesRole::Interval && series.measures == Measures::Other && !isOwnSeries(id)
        && id != series::limiterWait;
}

std::string formatValue(const Series& series, double value)
{
    if (series.unit == "B" && std::abs(value) >= 1e8)
        return formatNumber(value / (1 << 20), 0) + " MiB";
    const double size = std::abs(value);
    const int decimals = size == 0 ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(size))), 0, 6);
    return formatNumber(value, decimals) + (series.unit.empty() ? "" : " " + series.unit);
}

} // namespace stepscope
