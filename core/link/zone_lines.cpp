#include "zone_lines.h"

#include "loop/utf8.h"
#include "wire.h"

#include <stepscope/zone.h>

#include <utility>

namespace stepscope {
namespace {

/// Counters and markers are few and tell much, so a flood of zones leaves them this room.
constexpr std::size_t bytesBeyondZones = std::size_t(1) << 20U;
constexpr std::size_t mostZonesInLine = 2000;

} // namespace

void ZoneLines::finish(std::uint64_t lostElsewhere)
{
    endZones();
    m_lost += lostElsewhere;
    if (m_lost == 0 || m_text.size() > m_mostBytes + 2 * bytesBeyondZones)
        return;
    wire::appendNumber(m_text.append("lost zones"), '=', std::exchange(m_lost, 0));
    m_text += '\n';
}

void ZoneLines::thread(std::size_t number, const ZoneThread& about)
{
    endZones();
    m_thread = number;
    const ZoneThread sent = std::exchange(m_threads[number], about);
    if (sent.name != about.name) {
        wire::appendNumber(m_text.append("thread"), ' ', number);
        wire::endWithText(m_text, about.name);
    }
    if (sent.systemId != about.systemId) {
        wire::appendNumber(m_text.append("tid"), ' ', number);
        wire::appendNumber(m_text, ' ', about.systemId);
        m_text += '\n';
    }
    if (about.runsFrames && std::exchange(m_mainThread, number) != number) {
        wire::appendNumber(m_text.append("main"), ' ', number);
        m_text += '\n';
    }
}

void ZoneLines::frameThread(std::size_t number, ZoneThread about)
{
    m_mainThread.reset();
    about.runsFrames = true;
    thread(number, about);
}

void ZoneLines::gpuWork(TimePoint begin, Duration length)
{
    constexpr std::size_t track = wire::mostThreads - 1;
    const bool isNew = !m_threads.contains(track);
    thread(track, {.name = "GPU"});
    if (isNew)
        m_text += "kind gpu " + std::to_string(track) + "\n";
    literalZone("GPU work", nullptr, begin, length);
}

void ZoneLines::literalZone(const char* name, const char* place, TimePoint begin, Duration length)
{
    const auto [known, isNew] = m_literals.try_emplace(name);
    if (isNew)
        known->second = numberOf(name, place);
    appendZone(known->second, begin, length);
}

void ZoneLines::zone(std::string_view name, const char* place, TimePoint begin, Duration length)
{
    appendZone(numberOf(name, place), begin, length);
}

void ZoneLines::counter(std::string_view name, TimePoint at, double value)
{
    const auto number = numberOf(name);
    if (!admits(number.has_value(), at, m_mostBytes + bytesBeyondZones))
        return;
    endZones();
    wire::appendNumber(m_text.append("counter"), ' ', *number);
    wire::appendNumber(m_text, ' ', at.time_since_epoch().count());
    wire::appendNumber(m_text, ' ', value);
    m_text += '\n';
}

void ZoneLines::marker(std::string_view text, TimePoint at)
{
    if (!admits(true, at, m_mostBytes + bytesBeyondZones))
        return;
    endZones();
    wire::appendNumber(m_text.append("marker"), ' ', at.time_since_epoch().count());
    wire::endWithText(m_text.append(" 0"), text);
}

std::optional<std::size_t> ZoneLines::numberOf(std::string_view name, const char* place)
{
    if (const auto known = m_names.find(name); known != m_names.end())
        return known->second;
    const std::size_t number = m_names.size();
    if (number == wire::mostNames)
        return std::nullopt;
    m_names.emplace(name, number);
    endZones();
    wire::appendNumber(m_text.append("name"), ' ', number);
    wire::endWithText(m_text, cutUtf8(name, detail::longestZoneText));
    if (place != nullptr) {
        wire::appendNumber(m_text.append("place"), ' ', number);
        wire::endWithText(m_text, place);
    }
    return number;
}

void ZoneLines::appendZone(std::optional<std::size_t> name, TimePoint begin, Duration length)
{
    if (!admits(name && length >= Duration::zero() && length <= limits::maxDuration, begin, m_mostBytes))
        return;
    if (m_zonesInLine == 0) {
        wire::appendNumber(m_text.append("zones"), ' ', m_thread);
        m_lastBegin = {};
    }
    wire::appendNumber(m_text, ' ', *name);
    wire::appendNumber(m_text, ' ', (begin - std::exchange(m_lastBegin, begin)).count());
    wire::appendNumber(m_text, ' ', length.count());
    if (++m_zonesInLine == mostZonesInLine)
        endZones();
}

bool ZoneLines::admits(bool isValid, TimePoint time, std::size_t mostBytes)
{
    if (isValid && m_text.size() < mostBytes && time >= TimePoint() && time <= TimePoint(wire::latestTime))
        return true;
    ++m_lost;
    return false;
}

void ZoneLines::endZones()
{
    if (std::exchange(m_zonesInLine, 0) > 0)
        m_text += '\n';
}

} // namespace stepscope
