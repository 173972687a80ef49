#include "scheduler.h"

#include "durations.h"

#include <algorithm>
#include <cmath>

namespace stepscope {
namespace {

Duration withinOneStep(Duration remainder, Duration step)
{
    return std::clamp(remainder, Duration(1) - step, step - Duration(1));
}

} // namespace

Duration TimeScaler::scale(Duration duration, double factor)
{
    if (factor == 1 || duration == Duration::zero())
        return duration;
    constexpr double ceiling = 4e18; // leaves room to add, whatever a broken clock reports
    const auto count = static_cast<double>(duration.count());
    const double product = count * factor;
    if (product == 0 || product >= ceiling)
        return Duration(static_cast<std::int64_t>(std::min(product, ceiling)));

    const double whole = std::floor(product);
    const double rest = (product - whole) + std::fma(count, factor, -product) + m_carry;
    const double rounded = std::max(std::floor(rest + 0.5), -whole);
    m_carry = rest - rounded;
    return Duration(static_cast<std::int64_t>(whole) + static_cast<std::int64_t>(rounded));
}

Duration clampDelta(Duration delta, const LoopSettings& settings)
{
    return settings.maxDelta ? std::min(delta, std::max(*settings.maxDelta, settings.fixedTime)) : delta;
}

FramePlan Scheduler::advance(Duration delta, const LoopSettings& settings, FrameEvents events)
{
    FramePlan plan;
    const Duration carried = m_remainder;
    adopt(settings);
    if (events.has(FrameEvent::Reset))
        m_remainder = Duration::zero();
    plan.adjusted = m_remainder - carried;

    const double scale = events.has(FrameEvent::Pause) ? 0 : settings.timeScale;
    const Duration kept = clampDelta(delta, settings);
    plan.updateDelta = m_keptScaler.scale(kept, scale);
    plan.dropped = m_droppedScaler.scale(delta - kept, scale);

    const std::int64_t due = m_steady ? m_steady->advance(plan.updateDelta, m_remainder, m_step)
                                      : (m_remainder + plan.updateDelta) / m_step;
    m_remainder += plan.updateDelta - due * m_step;
    plan.fixedSteps = std::min(due, settings.maxSteps.value_or(due));
    plan.dropped += (due - plan.fixedSteps) * m_step;

    if (events.has(FrameEvent::Step)) {
        ++plan.fixedSteps;
        plan.adjusted += m_step;
    }
    plan.remainder = m_remainder;
    plan.alpha = fractionOf(m_steady ? m_steady->phase() : m_remainder, m_step);
    return plan;
}

void Scheduler::resume(Duration remainder, double alpha, const LoopSettings& settings)
{
    m_step = settings.fixedTime;
    m_remainder = withinOneStep(remainder, m_step);
    if (settings.steady) {
        m_steady.emplace(partOf(m_step, std::clamp(alpha, 0.0, 1.0)));
    } else {
        m_steady.reset();
        m_remainder = std::max(m_remainder, Duration::zero());
    }
}

void Scheduler::adopt(const LoopSettings& settings)
{
    if (m_step == Duration::zero()) {
        m_step = settings.fixedTime;
        if (settings.steady)
            m_steady.emplace();
    }
    if (settings.fixedTime != m_step) {
        const double ratio = fractionOf(settings.fixedTime, m_step);
        m_step = settings.fixedTime;
        m_remainder = withinOneStep(partOf(m_remainder, ratio), m_step);
        if (m_steady)
            m_steady.emplace(std::min(partOf(m_steady->phase(), ratio), m_step));
    }
    if (settings.steady && !m_steady) {
        m_steady.emplace(m_remainder);
    } else if (!settings.steady && m_steady) {
        m_remainder = withinOneStep(m_steady->phase(), m_step);
        m_steady.reset();
    }
}

} // namespace stepscope
