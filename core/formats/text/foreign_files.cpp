#include "foreign_files.h"

#include "base/errors.h"
#include "base/translate.h"

#include <algorithm>

namespace stepscope {
namespace {

/// A Perfetto trace is a run of packets, each a byte of 0x0a, a length and that many bytes.
bool isPerfettoTrace(std::string_view bytes)
{
    constexpr int enoughPackets = 3;
    constexpr unsigned longestLength = 28; // in bits
    int packets = 0;
    for (; packets < enoughPackets && bytes.starts_with('\n'); ++packets) {
        bytes.remove_prefix(1);
        std::size_t length = 0;
        bool goesOn = true;
        for (unsigned shift = 0; goesOn && !bytes.empty() && shift < longestLength; shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes.front());
            length |= std::size_t(byte & 0x7fU) << shift;
            goesOn = (byte & 0x80U) != 0;
            bytes.remove_prefix(1);
        }
        bytes.remove_prefix(std::min(length, bytes.size()));
    }
    return packets == enoughPackets || (packets > 0 && bytes.empty());
}

/// In a trace with long names, the few control bytes are those of its fields' numbers and lengths.
bool hasControlBytes(std::string_view bytes)
{
    return std::ranges::any_of(bytes.substr(0, 256), [](char c) {
        return c != '\0' && static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\n' && c != '\r';
    });
}

} // namespace

void refuseBySignature(std::string_view bytes)
{
    const auto beginsAs = [&](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(signatures,
                                   [&](std::string_view start) { return bytes.starts_with(start); });
    };
    if (beginsAs({"PK\x03\x04"}))
        throw Error(Core::tr("this is a ZIP archive or a spreadsheet; unpack it, or save the sheet as CSV"));
    if (beginsAs({"tr\xfdP", "tlZ\x04", "tZst"}))
        throw Error(
            Core::tr("this is Tracy's own format; convert it with: tracy-csvexport -u FILE > zones.csv"));
    if (beginsAs({"\x0f\xb5\x0f\xb5"}))
        throw Error(Core::tr("this is an Optick capture, which Stepscope cannot read or convert"));
    if (hasControlBytes(bytes) && isPerfettoTrace(bytes))
        throw Error(Core::tr("this is a Perfetto trace; convert it with: traceconv json FILE trace.json"));
    // The text of atrace, which may be packed, comes after a line or two of progress.
    const std::string_view top = bytes.substr(0, 4096);
    const auto mentions = [&](std::string_view words) { return top.find(words) != std::string_view::npos; };
    const bool isJson = top.find_first_not_of(" \t\r\n") == top.find_first_of("{[");
    // A table's cells may quote anything.
    const bool isTable = top.find_first_of(",;\t") < top.find('\n');
    if (!isJson && !isTable
        && (beginsAs({"TRACE:\n", "TRACE:\r\n", "capturing trace..."}) || mentions("# tracer: ")
            || mentions("<title>Android System Trace") || mentions(": tracing_mark_write: ")))
        refuseSystrace();
}

void refuseBinary(std::string_view text)
{
    // A crash can leave zeros after the last row of a short log.
    text = text.substr(0, 1024);
    if (const std::size_t last = text.find_last_not_of('\0'); last != std::string_view::npos)
        text = text.substr(0, last + 1);
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < '\t'; };
    if (std::ranges::count_if(text, isControl) * 200 > std::ssize(text))
        throw Error(Core::tr("this is a binary file, not a text capture"));
}

void refuseSystrace()
{
    throw Error(
        Core::tr("this is a systrace, which Stepscope cannot read or convert; for an Android app's frames, "
                 "record with: adb shell dumpsys gfxinfo PACKAGE framestats"));
}

} // namespace stepscope
