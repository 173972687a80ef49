#pragma once

#include <stepscope/zone.h>

#include <algorithm>

// The words for an enum's values on the command line, in files and on the wire.
namespace stepscope {

/// Specialise it with an array of words, in the enum's order. Declare it `auto`: MinGW cannot link one whose
/// own type is deduced from a class template.
template <typename Enum>
inline constexpr std::nullptr_t enumWords = nullptr;

template <>
inline constexpr auto enumWords<LimiterKind> = std::array{"exact", "naive"};
template <>
inline constexpr auto enumWords<ZoneCategory> =
    std::array{"work", "wait", "shader", "upload", "draw", "present"};

template <typename Enum>
[[nodiscard]] constexpr std::string_view wordFor(Enum value)
{
    return enumWords<Enum>.at(static_cast<std::size_t>(value));
}

template <typename Enum>
[[nodiscard]] constexpr std::optional<Enum> valueOfWord(std::string_view word)
{
    const auto place =
        static_cast<std::size_t>(std::ranges::find(enumWords<Enum>, word) - enumWords<Enum>.begin());
    return place < enumWords<Enum>.size() ? std::optional(static_cast<Enum>(place)) : std::nullopt;
}

} // namespace stepscope
