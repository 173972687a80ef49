#include "column_parts.h"

#include "base/median.h"
#include "base/strings.h"

#include <numeric>

namespace stepscope {
namespace {

constexpr std::size_t framesToJudgeColumns = 400;
/// The share of frames in which a rule about a column must hold.
constexpr double nearlyAllFrames = 0.95;
/// Two timers of the same thing differ by this much.
constexpr double timerSlack = 0.02;
/// Only so many of the dearest columns are searched for one that lies within another.
constexpr std::size_t mostNestedColumns = 32;

Duration durationOf(double ms)
{
    return Frame::valueAs<Duration>(ms).value_or(Duration::zero());
}

/// The share of the frames that have the series in which `holds(value, deltaMs)`.
template <typename Predicate>
double shareWhere(const Capture& capture, SeriesId id, std::span<const std::size_t> frames, Predicate holds)
{
    double known = 0;
    double held = 0;
    for (const std::size_t frame : frames) {
        if (const double value = capture.valueExplaining(id, frame); !std::isnan(value)) {
            ++known;
            held += holds(value, toMs(capture.delta(frame))) ? 1 : 0;
        }
    }
    return known > 0 ? held / known : 0;
}

double varianceOf(const std::vector<double>& values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                 [mean](double value) { return (value - mean) * (value - mean); })
        / count;
}

/// It is never the longer, the other moves with it, and the frame has no room for both.
bool liesWithin(const std::vector<double>& inner, const std::vector<double>& outer,
                const std::vector<double>& deltas)
{
    std::vector<double> rest(outer.size());
    bool overfills = false;
    for (std::size_t i = 0; i < outer.size(); ++i) {
        rest[i] = outer[i] - inner[i];
        if (rest[i] < -timerSlack * outer[i])
            return false;
        overfills = overfills || inner[i] + outer[i] > (1 + timerSlack) * deltas[i];
    }
    const bool isNearlyAll = varianceOf(rest) < timerSlack * varianceOf(outer)
        && std::reduce(rest.begin(), rest.end()) < 0.1 * std::reduce(outer.begin(), outer.end());
    return isNearlyAll || (overfills && 2 * varianceOf(rest) < varianceOf(outer));
}

/// As Unreal's "Exclusive/GameThread/Physics" lies within "GameThreadTime".
bool isNamedWithin(std::string_view inner, std::string_view outer)
{
    constexpr std::string_view ending = "Time";
    return outer.ends_with(ending)
        && inner.find('/' + std::string(outer.substr(0, outer.size() - ending.size())) + '/')
        != std::string_view::npos;
}

} // namespace

ColumnParts::ColumnParts(const Capture& capture)
    : m_capture(capture), m_sample(spreadOver(std::array{capture.all()}, framesToJudgeColumns))
{
    // Godot's Render holds the present, as its zone says where the capture has zones.
    const bool renderPresents = capture.info.fact("engine").starts_with("Godot");
    for (const SeriesId id : series::phases) {
        if (capture.knows(id))
            m_columns.push_back(
                {id,
                 {.kind = Part::Kind::Phase,
                  .name = knownSeries[indexOf(id)].label,
                  .series = capture.series[id].key,
                  .category = renderPresents && id == series::renderCost ? ZoneCategory::Present
                                                                         : ZoneCategory::Work}});
    }
    // An overlay's times, such as PresentMon's CPU time, are the frame cut at its present call. The hook's
    // are the thread's states.
    const RecordedBy recorder = capture.info.recordedBy();
    if (recorder == RecordedBy::Overlay || capture.knows(series::running))
        return;
    const std::size_t phases = m_columns.size();
    for (const SeriesId id : capture.seriesWithValues()) {
        const Series& about = capture.series[id];
        if (about.role != SeriesRole::Cost || about.unit != "ms" || about.measures != Measures::Other
            || isOwnSeries(id) || id == series::gpuBusy || repeatsFrameTime(id))
            continue;
        const auto fits = [](double ms, double deltaMs) { return ms >= 0 && ms <= 1.1 * deltaMs; };
        constexpr double mostFrames = 0.75;
        if (shareWhere(capture, id, m_sample, fits) >= mostFrames)
            m_columns.push_back(
                {id,
                 {.kind = lowered(about.key).starts_with("gpu") ? Part::Kind::Gpu : Part::Kind::Column,
                  .name = about.key,
                  .series = about.key,
                  .category = categoryOfName(about.key)}});
    }
    if (m_columns.size() > phases + 1)
        findNesting();
}

void ColumnParts::findNesting()
{
    const auto valuesOf = [this](const Column& column) {
        return eachOf(m_sample, [&](std::size_t frame) {
            const double ms = m_capture.valueExplaining(column.id, frame);
            return std::isnan(ms) ? 0 : ms;
        });
    };
    std::vector<std::pair<double, Column>> ranked = eachOf(m_columns, [&](const Column& column) {
        const std::vector<double> values = valuesOf(column);
        return std::pair(std::reduce(values.begin(), values.end()), column);
    });
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, Column>::first);
    m_columns = eachOf(ranked, &std::pair<double, Column>::second);

    const std::vector<double> deltas =
        eachOf(m_sample, [this](std::size_t frame) { return toMs(m_capture.delta(frame)); });
    const auto values =
        eachOf(std::span(m_columns).first(std::min(m_columns.size(), mostNestedColumns)), valuesOf);
    for (std::size_t inner = 0; inner < m_columns.size(); ++inner) {
        for (std::size_t outer = 0; outer < std::min(inner, values.size()); ++outer) {
            if (isNamedWithin(m_columns[inner].part.name, m_columns[outer].part.name)
                || (inner < values.size() && liesWithin(values[inner], values[outer], deltas)))
                m_columns[inner].outer = outer;
        }
    }
}

bool ColumnParts::repeatsFrameTime(SeriesId id) const
{
    // A game may log each frame's time in the row after it.
    for (const std::size_t back : {0U, 1U}) {
        std::vector<double> ratios;
        std::vector<double> products;
        for (const std::size_t frame : m_sample) {
            const double deltaMs = frame >= back ? toMs(m_capture.delta(frame - back)) : 0;
            if (const double value = m_capture.value(id, frame); value > 0 && deltaMs > 0) {
                ratios.push_back(value / deltaMs);
                products.push_back(value * deltaMs);
            }
        }
        const auto isAlways = [](const std::vector<double>& values, double constant) {
            const auto near = std::ranges::count_if(values, [constant](double value) {
                return std::abs(value / constant - 1) <= 1.01 * timerSlack;
            });
            return near > 0
                && static_cast<double>(near) >= nearlyAllFrames * static_cast<double>(values.size());
        };
        constexpr std::array msInUnits{1e-3, 1.0, 1e3, 1e6};
        if (std::ranges::any_of(msInUnits, [&](double unit) { return isAlways(ratios, unit); })
            || isAlways(products, 1000))
            return true;
    }
    return false;
}

std::vector<Part> ColumnParts::of(std::span<const std::size_t> frames, Average how) const
{
    std::vector<Part> parts = eachOf(m_columns, [&](const Column& column) {
        Part part = column.part;
        part.time = part.total = durationOf(averageOf(m_capture, column.id, frames, how));
        return part;
    });
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (const auto outer = m_columns[i].outer)
            parts[*outer].time = std::max(parts[*outer].time - parts[i].total, Duration::zero());
    }
    return parts;
}

std::vector<Part> threadStatesOf(const Capture& capture, std::span<const std::size_t> frames, Average how)
{
    using enum ZoneCategory;
    std::vector<Part> parts;
    if (!capture.knows(series::running))
        return parts;
    for (const auto& [id, category] :
         {std::pair(series::running, Work), std::pair(series::coreWait, Wait),
          std::pair(series::blocked, Wait), std::pair(series::present, Present)}) {
        const std::string& key = capture.series[id].key;
        const Duration time = durationOf(averageOf(capture, id, frames, how));
        parts.push_back({.kind = Part::Kind::ThreadState,
                         .name = key,
                         .series = key,
                         .time = time,
                         .total = time,
                         .category = category});
    }
    return parts;
}

} // namespace stepscope
