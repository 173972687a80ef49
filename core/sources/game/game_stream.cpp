#include "game_stream.h"

#include "base/strings.h"
#include "base/translate.h"

namespace stepscope {
namespace {

/// In frames. It keeps our own numbers from overflowing.
constexpr std::int64_t longestGap = std::numeric_limits<std::int32_t>::max();

constexpr auto seriesOfFields = [] {
    std::array<SeriesId, wire::frameFields.size()> ids{};
    for (std::size_t i = 0; i < ids.size(); ++i)
        ids[i] = knownSeriesId(wire::frameFields[i].seriesKey).value();
    return ids;
}();

void copyFields(const wire::Frame& received, Frame& frame)
{
    using Kind = wire::FrameField::Kind;
    for (std::size_t i = 0; i < seriesOfFields.size(); ++i) {
        double value = received.values[i].value_or(missingValue);
        if (wire::frameFields[i].kind == Kind::Time)
            value /= 1e6;
        else if (wire::frameFields[i].kind == Kind::Fraction)
            value = std::round(value * 1e9) / 1e9; // as the CSV keeps it
        frame.values.set(seriesOfFields[i], value);
    }
}

} // namespace

GameStream::GameStream(std::shared_ptr<LiveCapture> capture, RunLimit limit, std::size_t ofWindow)
    : window(ofWindow), m_capture(std::move(capture)), m_limit(limit), m_zones(*m_capture->edit().builder)
{}

bool GameStream::isContinuedBy(const GameState& game, const wire::Frame& first) const
{
    if (!game.id.empty() || !state.id.empty())
        return game.id == state.id;
    // Another run of a game that gives no id would count its frames from the start.
    return state.presence == GameState::Presence::BrokeOff && game.name == state.name && m_lastReceived
        && first.number > m_lastReceived->number && first.time >= m_lastReceived->time;
}

void GameStream::add(const wire::Frame& received, const FrameSettings& settings, bool lowLatency)
{
    standing.addFrame(state.isHook && received.clock ? *received.clock : Clock::now().time_since_epoch(),
                      received.delta);
    if (hasReachedLimit())
        return;
    if (m_lastReceived && received.number <= m_lastReceived->number)
        m_lastReceived.reset(); // the game has begun a new loop
    // The game's time also covers the frames that were lost.
    const bool hasTimes = m_lastReceived && m_lastReceived->time && received.time;
    const Duration elapsed =
        hasTimes ? std::max(*received.time - *m_lastReceived->time, received.delta) : received.delta;
    const std::int64_t framesOn = m_lastReceived ? received.number - m_lastReceived->number : 1;
    if (elapsed > wire::latestTime - m_time || framesOn > longestGap)
        throw wire::BadLine(Core::tr("its time or its number jumps too far ahead"));
    m_number += framesOn;
    m_time += elapsed;

    Frame frame{.number = m_number,
                .time = m_time,
                .delta = received.delta,
                .settings = settings,
                .events = received.events};
    copyFields(received, frame);
    if (!m_lastReceived)
        frame.events.add(FrameEvent::Start);
    if (lowLatency)
        frame.set(series::lowLatency, 1);
    if (std::exchange(m_hadLowLatency, lowLatency) != lowLatency && m_lastReceived)
        frame.tags.add(FrameTag::Change);
    if (received.idle)
        frame.tags.add(FrameTag::Idle);
    m_capture->edit()->addFrame(std::move(frame), received.clock.value_or(received.time.value_or(m_time)));
    m_samples.frameCame(received.clock);
    m_lastReceived = received;
}

void GameStream::read(std::string_view verb, std::string_view body)
{
    const auto lock = m_capture->edit();
    if (verb == "system") {
        constexpr std::size_t longestKey = 80;
        if (const std::string key = printable(wire::takeWord(body), longestKey); !key.empty())
            lock->settled().setFact({.key = key, .value = printable(trimmed(body))});
    } else if (verb == "clock") {
        m_samples.readClock(body);
    } else if (!hasReachedLimit() || (!m_hasEnded && (verb == "counter" || verb == "name"))) {
        m_zones.read(verb, body);
    }
}

void GameStream::takeSamples(const SampleBacklog& backlog)
{
    const auto lock = m_capture->edit();
    m_samples.take(backlog, {state, m_zones, !state.isConnected() || hasReachedLimit()}, *lock.builder);
}

void GameStream::endAt(std::int64_t lastFrame)
{
    if (m_lastReceived && !hasReachedLimit())
        m_capture->edit()->sourceReached(
            m_number + std::clamp<std::int64_t>(lastFrame - m_lastReceived->number, 0, longestGap));
}

void GameStream::startOver()
{
    m_capture->edit()->restartClock();
    m_capture->edit()->clear();
    m_capture->restartFiles();
    m_lastReceived.reset();
    m_startNumber = m_number;
    m_startTime = m_time;
}

} // namespace stepscope
