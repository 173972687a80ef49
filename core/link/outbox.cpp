#include "outbox.h"

#include "../platform/socket.h"
#include "loop/durations.h"
#include "loop/enum_words.h"
#include "loop/utf8.h"
#include "loop/zone_buffer.h"

#include <algorithm>
#include <random>
#include <utility>

namespace stepscope {
namespace {

/// Over half a second at a million zones a second.
constexpr std::size_t mostWaitingZoneBytes = std::size_t(8) << 20U;
/// Past this, frames are left to fill their queue.
constexpr std::size_t mostWaitingFrameBytes = std::size_t(256) << 10U;
/// The same with zones. It is more than they can take, so a flood of them costs no frame.
constexpr std::size_t mostWaitingBytes = std::size_t(12) << 20U;

/// What follows it on the line must not be taken for a part of it, nor the other way round.
std::string asWord(std::string_view text)
{
    constexpr std::size_t longestWord = 80;
    std::string word(cutUtf8(text, longestWord));
    std::ranges::replace_if(word, [](char c) { return static_cast<unsigned char>(c) <= ' '; }, '_');
    return word;
}

std::string greetingOf(std::string_view token, const LinkOptions& options)
{
    constexpr std::size_t longestName = 320; // 80 characters of any script
    std::string text = "stepscope " + std::to_string(wire::version) + " " + std::string(token);
    wire::endWithText(text, cutUtf8(options.name, longestName));
    std::random_device random;
    wire::appendNumber(text.append("game id"), '=', std::uniform_int_distribution<std::uint64_t>()(random));
    wire::appendNumber(text.append(" pid"), '=', platform::ownProcessId());
    if (!options.engine.empty())
        text += " engine=" + asWord(options.engine);
    return text + " zones=1\n";
}

} // namespace

Outbox::Outbox(std::string_view token, const LinkOptions& options, LinkQueues& queues)
    : m_queues(queues), m_greeting(greetingOf(token, options)), m_offersOnlyTargetFps(options.onlyTargetFps)
{}

void Outbox::open()
{
    m_text = m_greeting;
    m_sentSettings.reset();
    m_window = {};
    m_queues.hasNewFacts = true;
}

void Outbox::close()
{
    m_text = {};
    m_zoneLines.reset();
    m_zones.reset();
}

void Outbox::discardFrames()
{
    m_queues.reports.drain([](const LinkQueues::Report&) {});
    m_queues.lateRecords.drain([](const LinkQueues::LateRecord&) {});
}

void Outbox::sendZones()
{
    if (!m_zones)
        m_zones = ZoneReader::claim();
    if (m_zones && !m_zoneLines)
        m_zoneLines.emplace(m_text, mostWaitingZoneBytes);
}

void Outbox::refuse(std::string_view reason)
{
    if (m_text.size() < mostWaitingBytes)
        wire::endWithText(m_text.append("refused"), reason);
}

void Outbox::sayGoodbye()
{
    collect(true);
    for (std::size_t window = 1; window <= wire::mostWindows; ++window) {
        if (const std::int64_t last = m_queues.newestOfWindow[window]; last > 0)
            m_text += "window " + std::to_string(window) + " last=" + std::to_string(last) + "\n";
    }
    m_text += "bye n=" + std::to_string(m_queues.newestFrame) + "\n";
}

void Outbox::collect(bool isLast)
{
    // A frame's counters must go before it. Those of the frames that are counted now have been recorded.
    const std::size_t frames = m_queues.reports.size();
    collectZones();
    if (m_text.size() >= (m_zoneLines ? mostWaitingBytes : mostWaitingFrameBytes))
        return;
    collectFacts();
    // The request for zones comes with the inspector's answer, so the first frames wait for that.
    if (!m_queues.connected && m_zones && !isLast)
        return;
    m_queues.lateRecords.drain([this](const LinkQueues::LateRecord& record) { appendLate(record); });
    m_queues.reports.drain([this](const LinkQueues::Report& report) { appendReport(report); }, frames);
}

void Outbox::collectFacts()
{
    if (!m_queues.hasNewFacts.exchange(false))
        return;
    constexpr std::size_t longestFact = 1000;
    const std::scoped_lock lock(m_queues.factsMutex);
    for (const auto& [key, value] : m_queues.facts)
        wire::endWithText(m_text.append("system ").append(asWord(key)), cutUtf8(value, longestFact));
    for (const auto& [name, category] : m_queues.categories)
        wire::endWithText(m_text.append("category ").append(wordFor(category)),
                          cutUtf8(name, detail::longestZoneText));
}

void Outbox::collectZones()
{
    // The first frame gives its thread a name.
    if (!m_zoneLines || m_queues.newestFrame == 0)
        return;
    const std::uint64_t lost = m_zones->drain(*m_zoneLines);
    // What overflowed while the game was loading belongs to no frame.
    m_zoneLines->finish(std::exchange(m_hasSentZones, true) ? lost : 0);
}

void Outbox::appendWindow(const LinkQueues::WindowRecord& record)
{
    sendZones(); // only our own inspector starts the hook, and it wants them
    if (const std::tuple window(record.window, record.pixels, record.thread);
        std::exchange(m_window, window) != window) {
        wire::appendNumber(m_text.append("window"), ' ', record.window);
        wire::appendNumber(m_text.append(" pixels"), '=', record.pixels);
        m_text += '\n';
        if (record.thread && m_zoneLines)
            m_zoneLines->frameThread(*record.thread, aboutZoneThread(*record.thread));
    }
    for (const auto& [name, value] : record.counters) {
        if (name != nullptr && m_zoneLines)
            m_zoneLines->counter(name, record.end, value);
    }
}

void Outbox::appendLate(const LinkQueues::LateRecord& record)
{
    sendZones();
    if (!m_zoneLines)
        return;
    if (record.series == nullptr) {
        m_zoneLines->gpuWork(record.time, record.length);
        m_zoneLines->finish(0);
        return;
    }
    if (std::get<0>(m_window) != record.window) {
        m_window = {record.window, -1, std::nullopt}; // its next frame names it in full
        m_text += "window " + std::to_string(record.window) + "\n";
    }
    m_zoneLines->counter(record.series, record.time, toMs(record.length));
}

void Outbox::appendPresented(const FrameRecord& record)
{
    if (const auto& earlier = record.presented; earlier && earlier->latency && m_zoneLines)
        m_zoneLines->counter("latency_ms", earlier->began + Duration(1), toMs(*earlier->latency));
    constexpr std::int64_t patience = 60;
    m_unreportedFrames = record.settings.lowLatency && !record.presented ? m_unreportedFrames + 1 : 0;
    if (m_unreportedFrames == patience)
        m_text += "unreported\n";
}

void Outbox::appendReport(const LinkQueues::Report& report)
{
    wire::Settings settings;
    wire::Frame frame;
    std::optional<TimePoint> began;
    if (const auto* record = std::get_if<FrameRecord>(&report.record)) {
        settings = {.values = SettingOverrides::allOf(record->settings),
                    .paused = record->events.has(FrameEvent::Pause)};
        appendPresented(*record);
        frame = wire::Frame::of(*record);
        began = record->began;
    } else if (const auto* shown = std::get_if<LinkQueues::WindowRecord>(&report.record)) {
        appendWindow(*shown);
        settings.values.targetFps = shown->targetFps;
        frame = {.number = shown->number,
                 .delta = shown->delta,
                 .time = shown->time,
                 .clock = shown->end.time_since_epoch()};
    } else {
        const auto& own = std::get<LinkQueues::OwnRecord>(report.record);
        settings.values.targetFps = own.settings.targetFps;
        if (!m_offersOnlyTargetFps) {
            settings.values.fixedTime = own.settings.fixedTime;
            settings.values.timeScale = own.settings.timeScale;
        }
        frame = wire::Frame::of(own.frame, own.number, own.time);
        began = own.frame.began;
    }
    if (report.synced)
        frame.clock = m_clock.beginningOf(*frame.time, *report.synced, began).time_since_epoch();
    if (report.answers || settings != m_sentSettings) {
        m_text += wire::settingsLine(report.answers ? "applied" : "settings", settings);
        m_sentSettings = settings;
    }
    wire::appendFrameLine(frame, m_text);
}

} // namespace stepscope
