#include "limiter.h"

#include <algorithm>
#include <cmath>

namespace stepscope {

void Limiter::setTarget(double fps, LimiterKind kind)
{
    const double period = fps > 0 ? 1e9 / fps : 0;
    if (period == m_period && kind == m_kind)
        return;
    m_period = period;
    m_kind = kind;
    m_origin = m_lastFrame;
    m_framesSinceOrigin = 0;
}

void Limiter::restart(TimePoint now)
{
    m_origin = m_lastFrame = m_lastTick = now;
    m_framesSinceOrigin = 0;
}

TimePoint Limiter::deadline() const
{
    return m_origin + Duration(std::llround(static_cast<double>(m_framesSinceOrigin + 1) * m_period));
}

bool Limiter::admitsTick(TimePoint now)
{
    m_ticks.observe(now - m_lastTick);
    m_lastTick = now;
    if (m_period == 0 || now < m_lastFrame)
        return true;
    if (m_kind == LimiterKind::Naive)
        return now >= deadline();

    // Taking the nearest tick, not the first late one, keeps noise away from the decision.
    const Duration tick = m_ticks.period();
    if (const auto ticksPerFrame = lockedTicksPerFrame()) {
        m_restartAtNextFrame = *ticksPerFrame == 1 || now - m_lastFrame >= *ticksPerFrame * tick - tick / 2;
        return m_restartAtNextFrame;
    }
    return now >= deadline() - tick / 2;
}

void Limiter::frameBegan(TimePoint now)
{
    // A frame that comes a whole period early was not paced by us, and must not push deadlines away.
    const auto offSchedule = static_cast<double>(std::chrono::abs(now - deadline()).count());
    if (m_restartAtNextFrame || m_kind == LimiterKind::Naive || offSchedule >= m_period) {
        m_origin = now;
        m_framesSinceOrigin = 0;
    } else {
        ++m_framesSinceOrigin;
    }
    m_restartAtNextFrame = false;
    m_lastFrame = now;
}

std::optional<std::int64_t> Limiter::lockedTicksPerFrame() const
{
    if (m_ticks.period() == Duration::zero())
        return std::nullopt;
    constexpr double lockTolerance = 0.005;
    constexpr double mostAllowance = 0.01;
    const double ticks = m_period / static_cast<double>(m_ticks.period().count());
    const double whole = std::max(std::round(ticks), 1.0);
    if (std::abs(whole / ticks - 1) > lockTolerance + std::min(m_ticks.uncertainty(), mostAllowance))
        return std::nullopt;
    return std::llround(whole);
}

} // namespace stepscope
