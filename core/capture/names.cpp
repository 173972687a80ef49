#include "names.h"

#include "text/prose.h"
#include "text/strings.h"

namespace stepscope {
namespace {

// Each in its enum's order.
constexpr std::array<std::string_view, 6> loopEventWords{"start", "pause",     "step",
                                                         "reset", "cut_short", "hidden"};
constexpr std::array<std::string_view, 4> tagWords{"change", "hitch", "undisplayed", "generated"};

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

std::string plainAddress(std::string_view address)
{
    std::string text = lowered(printable(address));
    while (text.starts_with("0x0") && text.size() > 3)
        text.erase(2, 1);
    return text;
}

std::string nameOf(Cost cost)
{
    switch (cost) {
    case Cost::Fixed: return "FixedUpdate";
    case Cost::Update: return "Update";
    case Cost::Late: return "LateUpdate";
    case Cost::Render: return Prose::tr("Render");
    case Cost::Wait: break;
    }
    return Prose::tr("Wait");
}

} // namespace stepscope
