// The link's lines, as either end receives them.
#include "link/wire.h"
#include "require.h"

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

} // namespace
} // namespace stepscope::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string_view bytes(data, size);
    stepscope::wire::LineBuffer lines;
    lines.feed(bytes.substr(0, size / 2), stepscope::fuzz::fuzzLine);
    lines.feed(bytes.substr(size / 2), stepscope::fuzz::fuzzLine);
    return 0;
}
