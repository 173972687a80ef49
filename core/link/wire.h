#pragma once

#include "loop/overrides.h"
#include "wire_frame.h"
#include "wire_words.h"

#include <functional>
#include <string>
#include <string_view>

/// The link's text lines, for both ends. docs/link.md defines them.
namespace stepscope::wire {

inline constexpr int version = 1;
inline constexpr std::size_t maxLineBytes = std::size_t(1) << 20U;
inline constexpr std::size_t mostNames = 65'536;
inline constexpr std::size_t mostThreads = 1024;
inline constexpr std::size_t mostWindows = 64;
inline constexpr const char* addressVariable = "STEPSCOPE_LINK";
/// What the system calls the thread that the link adds to a game.
inline constexpr const char* threadName = "Stepscope link";
/// The cap with which the hook begins, before the inspector can ask for it.
inline constexpr const char* hookSettingsVariable = "STEPSCOPE_HOOK_SETTINGS";

/// Cuts bytes into lines as they arrive.
class LineBuffer {
public:
    /// Throws BadLine at a line over the limit, after which the connection is of no use.
    void feed(std::string_view bytes, const std::function<void(std::string_view)>& onLine);

private:
    std::string m_partial;
};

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

/// The body of a `bye` line: the number of the game's last frame. Throws BadLine.
[[nodiscard]] std::int64_t parseBye(std::string_view body);

} // namespace stepscope::wire
