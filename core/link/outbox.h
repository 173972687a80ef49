#pragma once

#include "frame_clock.h"
#include "link_queues.h"
#include "zone_lines.h"

namespace stepscope {

/// Turns what the game has recorded into lines, and holds a bounded amount of them for the socket.
/// It belongs to the link's thread.
class Outbox {
public:
    /// Zones are recorded from now on, so that the game's first ones are there if the inspector asks.
    Outbox(std::string_view token, const LinkOptions& options, LinkQueues& queues);

    /// Starts the lines of a new connection.
    void open();
    /// Forgets the lines, and stops the recording of zones.
    void close();
    /// While there is no connection, nobody wants the frames.
    void discardFrames();
    void sendZones();
    void refuse(std::string_view reason);
    void sayGoodbye();

    /// Adds what the game has recorded since the last call.
    void collect(bool isLast = false);
    /// Moves the lines into `text`, which is empty.
    void takeLines(std::string& text) { m_text.swap(text); }

private:
    void collectFacts();
    void collectZones();
    void appendReport(const LinkQueues::Report& report);
    void appendPresented(const FrameRecord& record);
    void appendLate(const LinkQueues::LateRecord& record);
    /// The lines that go before a window's frame.
    void appendWindow(const LinkQueues::WindowRecord& record);

    LinkQueues& m_queues;
    std::string m_greeting;
    bool m_offersOnlyTargetFps;
    std::string m_text;
    std::optional<wire::Settings> m_sentSettings;
    FrameClock m_clock{Clock::now()};
    std::unique_ptr<ZoneReader> m_zones = ZoneReader::claim();
    /// Set once the inspector has asked.
    std::optional<ZoneLines> m_zoneLines;
    /// The last `window` line's number and pixels.
    std::tuple<std::size_t, std::int64_t, std::optional<std::size_t>> m_window;
    bool m_hasSentZones = false;
    /// With low latency on.
    std::int64_t m_unreportedFrames = 0;
};

} // namespace stepscope
