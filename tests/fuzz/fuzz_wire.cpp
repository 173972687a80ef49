// The link's lines, as either end receives them.
#include "link/wire.h"
#include "model/zone_totals.h"
#include "require.h"
#include "sources/game/game_connection.h"
#include "sources/game/peer.h"

namespace stepscope::fuzz {
namespace {

std::string_view bodyOf(std::string_view line)
{
    line.remove_suffix(1);
    wire::takeWord(line);
    return line;
}

/// Whatever is accepted must come back the same once it is written.
void fuzzLine(std::string_view line)
{
    const std::string_view verb = wire::takeWord(line);
    std::string written;
    std::optional<wire::Frame> frame;
    std::optional<wire::Settings> settings;
    try {
        if (verb == "frame")
            frame = wire::parseFrame(line);
        else if (verb == "bye")
            require(wire::parseBye(line) >= 0, "a frame number is not negative");
        else
            settings = wire::parseSettings(line);
    } catch (const wire::BadLine&) {
        return;
    }
    if (frame) {
        wire::appendFrameLine(*frame, written);
        require(wire::parseFrame(bodyOf(written)) == *frame, "a frame survives the wire");
    }
    if (settings) {
        written = wire::settingsLine("set", *settings);
        require(wire::parseSettings(bodyOf(written)) == *settings, "settings survive the wire");
    }
}

class SilentPeer final : public Peer {
public:
    SilentPeer() : Peer(nullptr) {}
    void send(std::string_view /*lines*/) override {}

private:
    void abort() override {}
};

/// Whatever a game says, its capture keeps the store's rules.
void fuzzConnection(std::string_view bytes)
{
    GameStreams streams({.recording = {.zoneBytes = 16 * sizeof(Zone)}});
    GameConnection connection(new SilentPeer, "Game", streams, nullptr);
    constexpr std::size_t piece = 61;
    for (; !bytes.empty(); bytes.remove_prefix(std::min(piece, bytes.size())))
        connection.receive(bytes.substr(0, piece));
    connection.close(GameState::Presence::BrokeOff);

    const Capture capture = streams.mainCapture()->snapshot();
    for (std::size_t i = 1; i < capture.size(); ++i)
        require(capture.number(i) > capture.number(i - 1) && capture.time(i) >= capture.time(i - 1),
                "frames are in order");
    for (const ZoneTrack& thread : capture.zones.tracks()) {
        for (const ZoneLane& lane : thread.lanes) {
            Duration end = capture.startTime();
            for (auto zone = lane.first(); !zone.atEnd(); ++zone) {
                require(zone->begin() >= end, "the zones of a lane do not overlap");
                end = zone->end();
            }
            require(end <= capture.endTime(), "zones lie within the frames");
        }
    }
    forEachZoneTotal(capture, capture.all(), [](std::size_t, std::span<const ZoneTotal> totals) {
        for (const ZoneTotal& total : totals)
            require(total.total >= Duration::zero(), "no zone takes less than no time");
    });
}

} // namespace
} // namespace stepscope::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string_view bytes(data, size);
    stepscope::wire::LineBuffer lines;
    lines.feed(bytes.substr(0, size / 2), stepscope::fuzz::fuzzLine);
    lines.feed(bytes.substr(size / 2), stepscope::fuzz::fuzzLine);
    // A seed is one line, so a whole conversation has semicolons for its line ends.
    std::string conversation(bytes);
    std::ranges::replace(conversation, ';', '\n');
    stepscope::fuzz::fuzzConnection(conversation);
    return 0;
}
