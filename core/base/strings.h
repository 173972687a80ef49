#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

class QString;

namespace stepscope {

[[nodiscard]] constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Without spaces, tabs and no-break spaces at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// These fold ASCII letters only, whatever the locale.
[[nodiscard]] std::string lowered(std::string_view text);
[[nodiscard]] bool equalIgnoringCase(std::string_view a, std::string_view b);
[[nodiscard]] std::vector<std::string_view> splitWords(std::string_view text);
[[nodiscard]] std::string joined(std::span<const std::string> parts, std::string_view separator);
/// Adds a sentence to a paragraph, with a space where its language has one. An empty one adds nothing.
void say(std::string& paragraph, std::string_view sentence);
[[nodiscard]] std::string paragraphOf(const std::vector<std::string>& sentences);

/// From UTF-8. A bad byte becomes U+FFFD.
[[nodiscard]] QString decoded(std::string_view text);
/// Text from outside, made fit to keep and show: valid UTF-8 with no control characters, and cut
/// to `mostCharacters`.
[[nodiscard]] std::string printable(std::string_view text, std::size_t mostCharacters = 200);
/// With an ellipsis in place of all but this many characters at each end.
[[nodiscard]] std::string withoutMiddle(std::string_view text, std::ptrdiff_t kept);
/// A CSV cell that a spreadsheet shows as text and never runs as a formula.
[[nodiscard]] std::string csvCell(std::string_view text);
[[nodiscard]] std::string htmlEscaped(std::string_view text);

} // namespace stepscope
