#pragma once

#include "loop/overrides.h"

#include <stepscope/frame.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

/// The link's text lines, for both ends. docs/link.md defines them.
namespace stepscope::wire {

inline constexpr int version = 1;
inline constexpr std::size_t maxLineBytes = std::size_t(1) << 20U;
/// Some loops let alpha pass 1.
inline constexpr double mostAlpha = 1e9;
inline constexpr const char* addressVariable = "STEPSCOPE_LINK";

class BadLine : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Cuts bytes into lines as they arrive.
class LineBuffer {
public:
    /// Throws BadLine at a line over the limit, after which the connection is of no use.
    void feed(std::string_view bytes, const std::function<void(std::string_view)>& onLine);

private:
    std::string m_partial;
};

/// Removes the first word from `text`, and returns it.
std::string_view takeWord(std::string_view& text);

/// The body of a `settings`, `applied` or `set` line.
struct Settings {
    SettingOverrides values{};
    std::optional<bool> paused = std::nullopt;
    /// Single steps to run. Only in `set`.
    std::int64_t singleSteps = 0;

    friend bool operator==(const Settings&, const Settings&) = default;
};

[[nodiscard]] std::string settingsLine(std::string_view verb, const Settings& settings);
/// Unknown keys are ignored. Throws BadLine for a value that is malformed or out of range.
[[nodiscard]] Settings parseSettings(std::string_view body);

/// The body of a `frame` line.
struct Frame {
    std::int64_t number = 0;
    Duration delta{};
    std::optional<Duration> time = std::nullopt;
    std::optional<std::int64_t> fixedSteps = std::nullopt;
    std::optional<Duration> updateDelta = std::nullopt;
    std::optional<double> alpha = std::nullopt;
    std::optional<Duration> remainder = std::nullopt;
    std::optional<Duration> dropped = std::nullopt;
    std::optional<Duration> adjusted = std::nullopt;
    std::optional<Duration> fixedCost = std::nullopt;
    std::optional<Duration> updateCost = std::nullopt;
    std::optional<Duration> lateCost = std::nullopt;
    std::optional<Duration> renderCost = std::nullopt;
    FrameEvents events{};

    friend bool operator==(const Frame&, const Frame&) = default;
};

void appendFrameLine(const Frame& frame, std::string& text);
/// Unknown keys are ignored. Throws BadLine.
[[nodiscard]] Frame parseFrame(std::string_view body);

/// The body of a `bye` line: the number of the game's last frame. Throws BadLine.
[[nodiscard]] std::int64_t parseBye(std::string_view body);

} // namespace stepscope::wire
