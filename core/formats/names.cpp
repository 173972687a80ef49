#include "names.h"

#include "base/strings.h"

#include <charconv>

namespace stepscope {
namespace {

// Each in its enum's order.
constexpr std::array<std::string_view, 6> loopEventWords{"start", "pause",     "step",
                                                         "reset", "cut_short", "hidden"};
constexpr std::array<std::string_view, 6> tagWords{"change",    "hitch", "undisplayed",
                                                   "generated", "idle",  "exempt"};

void appendWords(std::string& text, std::uint32_t bits, std::span<const std::string_view> words)
{
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (((bits >> i) & 1U) != 0)
            text.append(text.empty() ? "" : " ").append(words[i]);
    }
}

std::uint32_t bitOf(std::string_view word, std::span<const std::string_view> words)
{
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (equalIgnoringCase(word, words[i]))
            return 1U << i;
    }
    return 0;
}

/// An apostrophe keeps a spreadsheet from running such text.
bool isFormulaBehindApostrophes(std::string_view text)
{
    const std::size_t first = text.find_first_not_of('\'');
    return first != 0 && first != std::string_view::npos && text.find_first_of("=+-@") == first;
}

} // namespace

std::string eventWords(FrameEvents events, EnumSet<FrameTag> tags)
{
    std::string text;
    appendWords(text, events.bits, loopEventWords);
    appendWords(text, tags.bits, tagWords);
    return text;
}

void parseEventWords(std::string_view words, Frame& frame)
{
    frame.events = {};
    frame.tags = {};
    for (const std::string_view word : splitWords(words)) {
        frame.events.bits |= bitOf(word, loopEventWords);
        frame.tags.bits |= bitOf(word, tagWords);
    }
}

std::string textCell(std::string_view text)
{
    return csvCell(std::string(isFormulaBehindApostrophes(text) ? "'" : "").append(text));
}

std::string_view textOfCell(std::string_view cell)
{
    return cell.substr(isFormulaBehindApostrophes(cell) ? 1 : 0);
}

std::string markerList(std::span<const std::string> markers)
{
    constexpr std::size_t longestList = std::size_t(256) * 1024; // well within the limit on a line
    std::string list;
    for (const std::string& marker : markers) {
        if (list.size() > longestList)
            return list + ";...";
        list += list.empty() ? "" : ";";
        for (const char c : printable(marker, longestMarker))
            list.append(c == ';' || c == '\\' ? 1 : 0, '\\').push_back(c);
    }
    return list;
}

std::vector<std::string> parseMarkerList(std::string_view list)
{
    std::vector<std::string> markers(list.empty() ? 0 : 1);
    for (std::size_t at = 0; at < list.size(); ++at) {
        const bool escapes =
            list[at] == '\\' && at + 1 < list.size() && (list[at + 1] == ';' || list[at + 1] == '\\');
        if (list[at] == ';')
            markers.emplace_back();
        else
            markers.back() += list[escapes ? ++at : at];
    }
    for (std::string& marker : markers)
        marker = printable(marker, longestMarker);
    std::erase(markers, "");
    return markers;
}

std::optional<std::uint64_t> parseHash(std::string_view text)
{
    if (text.starts_with("0x") || text.starts_with("0X"))
        text.remove_prefix(2);
    std::uint64_t hash = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), hash, 16);
    return result.ec == std::errc() && result.ptr == text.data() + text.size() ? std::optional(hash)
                                                                               : std::nullopt;
}

std::string plainAddress(std::string_view address)
{
    std::string text = lowered(printable(address));
    while (text.starts_with("0x0") && text.size() > 3)
        text.erase(2, 1);
    return text;
}

} // namespace stepscope
