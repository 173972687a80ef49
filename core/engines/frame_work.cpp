#include "frame_work.h"

#include <utility>

namespace stepscope {
namespace {

Duration withinLimits(std::optional<Duration> time)
{
    return std::clamp(time.value_or(Duration::zero()), Duration::zero(), limits::maxDuration);
}

Duration timeIn(const Frame& row, std::optional<SeriesId> id)
{
    return withinLimits(id ? Frame::valueAs<Duration>(row.values[*id]) : std::nullopt);
}

std::optional<Duration> phasesOf(const Frame& row)
{
    if (!row.get(series::updateCost) || !row.get(series::renderCost))
        return std::nullopt;
    Duration sum{};
    for (const auto phase : series::phases)
        sum += timeIn(row, phase);
    return sum;
}

} // namespace

WorkReader::WorkReader(const Capture& capture)
    : m_gpuLoad(capture.knows(series::gpuLoad) ? series::gpuLoad.id : capture.series.find(Measures::GpuLoad)),
      m_presentCall(capture.series.find(Measures::PresentCall)),
      m_untilGpuFinished(capture.series.find(Measures::UntilGpuFinished)),
      m_knowsGpuTime(capture.range(series::gpuBusy, capture.all()).max > 0)
{}

FrameWork WorkReader::next(const Frame& row)
{
    return {.cpu = withinLimits(cpuOf(row)), .gpu = withinLimits(gpuOf(row))};
}

Duration WorkReader::cpuOf(const Frame& row)
{
    const std::optional<Duration> own = phasesOf(row);
    const std::optional<Duration> phasesBefore = std::exchange(m_phases, own);
    const Duration presentBefore = std::exchange(m_inPresent, timeIn(row, m_presentCall));
    if (const auto modelled = row.get(series::cpuDone))
        return *modelled;
    if (own)
        return phasesBefore.value_or(*own);
    if (const auto busy = row.get(series::cpuBusy); busy > Duration::zero())
        return *busy;
    return row.delta - presentBefore - timeIn(row, series::present) - timeIn(row, series::limiterWait);
}

Duration WorkReader::gpuOf(const Frame& row)
{
    if (m_knowsGpuTime)
        return m_gpuTime = row.get(series::gpuBusy).value_or(m_gpuTime);
    if (const double percent = m_gpuLoad ? row.values[*m_gpuLoad] : 0; percent > 0)
        return partOf(row.delta, std::min(percent, 100.0) / 100);
    // From its present, or from the end of the frame before if that came later.
    const Duration until = timeIn(row, m_untilGpuFinished);
    return std::min(until, row.delta + until - std::exchange(m_untilFinished, until));
}

bool knowsCpuWork(const Capture& capture)
{
    return capture.knows(series::cpuDone)
        || (capture.knows(series::updateCost) && capture.knows(series::renderCost));
}

} // namespace stepscope
