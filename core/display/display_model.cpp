#include "display_model.h"

#include "loop/durations.h"

namespace stepscope {

TimePoint DisplayModel::refreshFrom(TimePoint earliest) const
{
    const double period = 1e9 / m_setup.refreshRate;
    const auto refresh = [&](double number) { return m_origin + Duration(std::llround(number * period)); };
    const double before = std::floor(static_cast<double>((earliest - m_origin).count()) / period);
    return refresh(before) >= earliest ? refresh(before) : refresh(before + 1);
}

TimePoint DisplayModel::showingOf(const Passage& frame) const
{
    // No refresh shows two frames, nor one that begins with it.
    const TimePoint after = std::max(m_lastShown.value_or(frame.began), frame.began) + Duration(1);
    switch (m_setup.sync) {
    case SyncMode::Vsync:
    case SyncMode::Mailbox: return refreshFrom(std::max(frame.finished, after));
    case SyncMode::Vrr:
        return m_lastShown ? std::max(frame.finished, *m_lastShown + periodOf(m_setup.refreshRate))
                           : frame.finished;
    case SyncMode::Off: break;
    }
    return frame.finished;
}

TimePoint DisplayModel::placeFreeAt() const
{
    return std::ssize(m_recent) < m_setup.queue ? m_origin : (m_recent.end() - m_setup.queue)->left;
}

std::optional<Passage> DisplayModel::submit(Passage frame)
{
    std::optional<Passage> settled;
    frame.finished =
        std::max(frame.submitted, m_recent.empty() ? frame.submitted : newest().finished) + frame.gpuTime;
    if (!m_recent.empty()) {
        Passage& before = m_recent.back();
        if (m_setup.sync == SyncMode::Mailbox && frame.finished <= before.left && frame.began < before.left) {
            before.isShown = false;
            before.left = frame.finished;
            before.sinceShown.reset();
        } else {
            m_lastShown = before.left;
        }
        settled = before;
    }
    frame.left = showingOf(frame);
    if (m_lastShown)
        frame.sinceShown = frame.left - *m_lastShown;
    m_recent.push_back(frame);
    if (std::ssize(m_recent) > m_setup.queue + 1)
        m_recent.pop_front();
    return settled;
}

std::optional<Presentation> DisplayModel::nextReport(TimePoint now)
{
    const auto next = std::ranges::upper_bound(m_recent, m_reported, {}, &Passage::frame);
    if (next == m_recent.end() || next->left > now)
        return std::nullopt;
    m_reported = next->frame;
    return Presentation{.frame = next->frame,
                        .submitted = next->submitted,
                        .finished = next->finished,
                        .shown = next->isShown ? std::optional(next->left) : std::nullopt,
                        .refresh =
                            m_setup.sync == SyncMode::Off ? Duration::zero() : periodOf(m_setup.refreshRate),
                        .isVariableRefresh = m_setup.sync == SyncMode::Vrr};
}

} // namespace stepscope
