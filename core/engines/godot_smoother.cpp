#include "godot_smoother.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stepscope {
namespace {

constexpr std::int64_t microsecondsPerSecond = 1'000'000;

double rateOf(std::int64_t microseconds)
{
    return 1e6 / static_cast<double>(microseconds);
}

} // namespace

std::optional<std::int64_t> GodotSmoother::Window::add(std::int64_t delta)
{
    sum += delta;
    if (++count < length)
        return std::nullopt;
    count = 0;
    return std::exchange(sum, 0) / length;
}

std::chrono::microseconds GodotSmoother::smooth(std::chrono::microseconds measured)
{
    const std::int64_t delta = measured.count();
    if (delta > microsecondsPerSecond)
        return measured;
    if (const auto mean = m_checkWindow.add(delta); mean && m_ready && *mean != 0) {
        const double ratio = rateOf(*mean) / static_cast<double>(m_estimate);
        m_nearEstimate = ratio > 0.95 && ratio < 1.05;
    }
    if (!m_nearEstimate || delta < 1000)
        return measured;
    if (const auto mean = m_locked ? std::nullopt : m_voteWindow.add(delta))
        vote(std::llround(rateOf(*mean)));
    if (!m_ready)
        return measured;

    m_bank += delta;
    const std::int64_t smoothed = std::max<std::int64_t>(1, m_bank / m_period) * m_period;
    m_bank -= smoothed;
    return std::chrono::microseconds(smoothed);
}

void GodotSmoother::vote(std::int64_t rate)
{
    if (m_estimate == 0) {
        if (rate < 50)
            return;
        m_estimate = rate;
    }
    if (rate == m_estimate) {
        ++m_votes.same;
        if (m_ready && m_votes.same == 20) {
            m_locked = true;
        } else if (!m_ready && m_votes.same >= 3) {
            m_ready = true;
            m_period = microsecondsPerSecond / m_estimate;
        }
    } else if (const std::int64_t change = changeFor(rate); change != 0) {
        m_estimate += change;
        m_votes = {};
        m_ready = false;
    }
}

std::int64_t GodotSmoother::changeFor(std::int64_t rate)
{
    const std::int64_t same = m_votes.same;
    if (rate == m_estimate - 1)
        return ++m_votes.oneDown > std::max<std::int64_t>(same, 2) ? -1 : 0;
    if (rate < m_estimate)
        return ++m_votes.farDown / 8 > same && (!m_ready || same <= 10) ? -1 : 0;
    if (rate == m_estimate + 1)
        return ++m_votes.oneUp > std::max<std::int64_t>(same, 1) ? 1 : 0;
    return ++m_votes.farUp > std::max<std::int64_t>(same, 1)
        ? std::max<std::int64_t>(1, (rate - m_estimate) / 2)
        : 0;
}

} // namespace stepscope
