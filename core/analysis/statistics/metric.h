#pragma once

#include "model/series.h"

#include <optional>
#include <vector>

namespace stepscope {

/// One figure. Tables, JSON, gates and comparisons are all made from these.
struct Metric {
    enum class Kind : std::uint8_t { Count, Seconds, Milliseconds, Fps, Percent, Other };
    /// In the order in which tables show them.
    enum class Group : std::uint8_t { Main, FrameTimes, Display, Loop, Recording, Zones, Functions, Series };

    /// As `keyOf` writes it, such as `p99_ms`, `displayed.max_ms` or `zones["Path finding"].p99_ms`.
    std::string key;
    std::string label;
    Kind kind = Kind::Count;
    Better better = Better::Neither;
    std::string definition{};
    /// Empty where the capture cannot tell.
    std::optional<double> value = std::nullopt;
    Group group = Group::Main;
    /// For `Kind::Other`.
    std::string unit{};
    /// For a low, the key of its definition.
    std::string_view lowDefinition{};
    bool mayBeNegative = false;
    /// It is of a sensor that reads whole numbers, so even its mean tends to stick to them.
    bool isOfWholeReadings = false;

    /// With its unit, or a dash.
    [[nodiscard]] std::string text() const { return textOf(value); }
    [[nodiscard]] std::string textOf(std::optional<double> amount) const;
    [[nodiscard]] std::string unitText() const;
};

[[nodiscard]] std::string titleOf(Metric::Group group);

/// With about four digits, whatever its size.
[[nodiscard]] std::string roundedText(double value);

/// The names that lead to a figure in the JSON.
using KeyPath = std::vector<std::string>;

/// Joins plain words with dots, and quotes any other name in brackets.
[[nodiscard]] std::string keyOf(const KeyPath& path);
/// Reads a key from the start of `text`, and leaves the rest there. Empty if no key is there. Names may be
/// in single or double quotes, where a backslash stands before a quote or a backslash.
[[nodiscard]] KeyPath takeKey(std::string_view& text);
/// Empty unless all of `key` is one.
[[nodiscard]] KeyPath pathOfKey(std::string_view key);

} // namespace stepscope
