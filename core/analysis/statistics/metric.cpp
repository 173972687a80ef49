#include "metric.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "base/translate.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stepscope {
namespace {

std::size_t plainWordLength(std::string_view text)
{
    const auto isPlain = [](char c) {
        return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isPlain) - text.begin());
}

/// `text` begins with `["` or `['`.
std::optional<std::string> takeQuotedName(std::string_view& text)
{
    const char quote = text[1];
    std::string name;
    for (std::size_t at = 2; at + 1 < text.size(); ++at) {
        if (text[at] == quote && text[at + 1] == ']') {
            text.remove_prefix(at + 2);
            return name;
        }
        const bool isEscape = text[at] == '\\' && (text[at + 1] == quote || text[at + 1] == '\\');
        name += text[isEscape ? ++at : at];
    }
    return std::nullopt;
}

} // namespace

std::string Metric::textOf(std::optional<double> amount) const
{
    if (!amount)
        return "-";
    const int decimals = kind == Kind::Seconds || kind == Kind::Milliseconds ? 3 : 2;
    std::string number =
        kind == Kind::Other ? roundedText(*amount) : fmt::format("{:.{}f}", *amount, decimals);
    if (kind == Kind::Count)
        number = formatNumber(*amount, 1); // the mean of several runs' counts is not whole
    return unitText().empty() ? number : number + " " + unitText();
}

std::string Metric::unitText() const
{
    return kind == Kind::Other ? unit
                               : std::array{"", "s", "ms", "FPS", "%"}.at(static_cast<std::size_t>(kind));
}

std::string titleOf(Metric::Group group)
{
    switch (group) {
    case Metric::Group::Main: return Core::tr("Main figures");
    case Metric::Group::FrameTimes: return Core::tr("Frame times");
    case Metric::Group::Display: return Core::tr("On the display");
    case Metric::Group::Loop: return Core::tr("Fixed steps and uneven motion");
    case Metric::Group::Recording: return Core::tr("Recording");
    case Metric::Group::Zones: return Core::tr("Zones");
    case Metric::Group::Functions: return Core::tr("Functions");
    case Metric::Group::Series: break;
    }
    return Core::tr("Series");
}

std::string roundedText(double value)
{
    const double size = std::abs(value);
    if (size == 0)
        return "0";
    if (size >= 1e12 || size < 1e-4)
        return fmt::format("{:.4g}", value);
    return formatNumber(value, std::clamp(3 - static_cast<int>(std::floor(std::log10(size))), 0, 6));
}

std::string keyOf(const KeyPath& path)
{
    std::string key;
    for (const std::string& name : path) {
        if (!name.empty() && plainWordLength(name) == name.size()) {
            key.append(key.empty() ? "" : ".").append(name);
            continue;
        }
        key += "[\"";
        for (const char c : name)
            key.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
        key += "\"]";
    }
    return key;
}

KeyPath takeKey(std::string_view& text)
{
    KeyPath path;
    while (true) {
        if (text.starts_with("[\"") || text.starts_with("['")) {
            auto name = takeQuotedName(text);
            if (!name)
                return {};
            path.push_back(std::move(*name));
            continue;
        }
        if (!path.empty() && !text.starts_with('.'))
            return path;
        text.remove_prefix(path.empty() ? 0 : 1);
        const std::size_t length = plainWordLength(text);
        if (length == 0)
            return {};
        path.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
    }
}

KeyPath pathOfKey(std::string_view key)
{
    KeyPath path = takeKey(key);
    return key.empty() ? path : KeyPath();
}

} // namespace stepscope
