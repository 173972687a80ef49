#include "live_builder.h"

#include "base/translate.h"

namespace stepscope {

void LiveBuilder::addFrame(Frame frame, Duration clock)
{
    constexpr std::size_t mostOpenFrames = 100'000;
    if (clock < m_newestClock) { // the game's clock has started again
        while (!m_open.empty())
            settleOldest();
        m_settledClock = Duration::min();
    }
    if (const auto wait = m_open.empty() ? std::nullopt : waitBetween(m_open.back().frame, frame))
        m_open.back().frame.set(series::wait, wait);
    m_firstNumber = m_firstNumber.value_or(frame.number);
    m_lastNumber = frame.number;
    m_lostAfterLast = 0;
    m_newestClock = clock;
    m_placer.frameEnded(frame, clock);
    m_open.push_back({.frame = std::move(frame), .clock = clock});
    landValues();
    while (m_open.back().frame.time - m_open.front().frame.time > m_openTime
           || m_open.size() > mostOpenFrames)
        settleOldest();
}

void LiveBuilder::addValue(SeriesId id, Duration clock, double value)
{
    constexpr std::size_t mostWaitingValues = 1'000'000;
    expectValues();
    m_getsLateValues = m_getsLateValues || clock <= m_newestClock;
    if (m_values.size() < mostWaitingValues)
        m_values.emplace_hint(m_values.end(), clock, std::pair(id, value));
    else
        info().lose(Loss::Dropped, 1);
}

/// A value waits for the next frame even if it is late, because only that tells whether the clock has
/// restarted.
void LiveBuilder::landValues()
{
    for (; !m_values.empty() && m_values.begin()->first <= m_newestClock; m_values.erase(m_values.begin())) {
        const auto& [clock, entry] = *m_values.begin();
        if (clock <= m_settledClock) {
            info().lose(Loss::LateValue, 1);
            continue;
        }
        OpenFrame& open = *std::ranges::lower_bound(m_open, clock, {}, &OpenFrame::clock);
        if (const auto age = static_cast<double>((open.clock - clock).count());
            !(age > open.ages[entry.first])) {
            open.ages.set(entry.first, age);
            if (entry.first == series::displayed && entry.second == 0)
                open.frame.tags.add(FrameTag::Undisplayed);
            else
                open.frame.values.set(entry.first, entry.second);
        }
    }
}

void LiveBuilder::settleOldest()
{
    const OpenFrame& oldest = m_open.front();
    if (!oldest.isCleared)
        m_settled.append(oldest.frame);
    else if (m_listener != nullptr)
        m_listener->add(oldest.frame);
    m_settledClock = oldest.clock;
    m_open.pop_front();
}

void LiveBuilder::settleAfterSilence()
{
    landValues();
    while (m_open.size() > 1 || (!m_open.empty() && !m_open.back().frame.get(series::updateCost)))
        settleOldest();
}

void LiveBuilder::settleAll()
{
    landValues();
    while (!m_open.empty())
        settleOldest();
}

void LiveBuilder::restartClock()
{
    settleAll();
    m_values.clear();
    m_placer.restartClock();
    m_newestClock = m_settledClock = Duration::min();
}

void LiveBuilder::sourceReached(std::int64_t frameNumber)
{
    m_lostAfterLast = m_firstNumber ? std::max<std::int64_t>(frameNumber - m_lastNumber, 0) : 0;
}

void LiveBuilder::clear()
{
    m_cleared.addLossesAndWarnings(info());
    m_settled.clear();
    for (OpenFrame& open : m_open)
        open.isCleared = true;
    m_firstNumber.reset();
    m_lostAfterLast = 0;
}

Capture LiveBuilder::withOpenFrames() const
{
    Capture capture = m_settled.capture();
    for (const OpenFrame& open : m_open) {
        if (!open.isCleared)
            capture.append(open.frame);
    }
    capture.keepNewest(m_settled.history().value_or(capture.size()));
    capture.info.lostElsewhere = m_lostAfterLast;
    return capture;
}

Capture LiveBuilder::snapshot() const
{
    Capture capture = withOpenFrames();
    if (!capture.empty()) // the gaps among the frames that the history has let go
        capture.info.lostElsewhere += capture.number(0) - *m_firstNumber - capture.info.evicted;
    if (m_settled.hasRunShortOfMemory())
        capture.info.warn(
            Core::tr("Memory ran short, so the history holds only the newest {}.",
                     Core::counted(static_cast<std::int64_t>(*m_settled.history()), Noun::Frame)));
    return capture;
}

Capture LiveBuilder::snapshotForListener() const
{
    Capture capture = withOpenFrames();
    capture.info.addLossesAndWarnings(m_cleared);
    capture.info.evicted = 0;
    capture.info.losses[static_cast<std::size_t>(Loss::NotStored)] = 0;
    return capture;
}

} // namespace stepscope
