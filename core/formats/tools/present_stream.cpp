#include "present_stream.h"

#include "base/translate.h"

namespace stepscope {

bool PresentStream::repeatsHeld(const Frame& frame, std::string_view presentTime) const
{
    const bool isGenerated = frame.tags.has(FrameTag::Generated);
    const bool heldIsGenerated = m_held.tags.has(FrameTag::Generated);
    // Timed from CPU frame starts, the generated row has no length of its own.
    const bool isSameLength = frame.delta == m_held.delta || (isGenerated && frame.delta == Duration::zero())
        || (heldIsGenerated && m_held.delta == Duration::zero());
    return m_heldRows > 0 && (isGenerated || heldIsGenerated) && isSameLength && presentTime == m_heldTime;
}

void PresentStream::hold(const Frame& frame, std::string_view presentTime)
{
    if (!repeatsHeld(frame, presentTime))
        flush();
    if (m_heldRows++ == 0 || !frame.tags.has(FrameTag::Generated)) {
        m_held = frame;
        m_heldTime = presentTime;
    }
    if (const double shownMs = frame.values[series::displayed]; !std::isnan(shownMs)) {
        ++m_timesShown;
        m_shownMs += shownMs;
    }
}

void PresentStream::flush()
{
    if (m_heldRows > 1 && !m_timesShownSeries) {
        m_timesShownSeries = m_capture.series().add({.key = std::string(timesShownKey)});
        m_capture.info().warn(Core::tr(
            "The driver showed some presents more than once, as frame generation does. Each counts as "
            "one frame, and its displayed interval is the mean of its showings."));
    }
    if (m_heldRows > 1 && m_timesShown > 0) {
        m_held.set(series::displayed, fromMs(m_shownMs / m_timesShown));
        m_held.tags.bits &= ~(1U << static_cast<unsigned>(FrameTag::Undisplayed));
    }
    if (m_heldRows > 0) {
        if (m_timesShownSeries)
            m_held.values.set(*m_timesShownSeries, m_timesShown);
        add(m_held);
    }
    m_heldRows = m_timesShown = 0;
    m_shownMs = 0;
}

} // namespace stepscope
