#pragma once

#include "command.h"
#include "sources/game/game_options.h"

namespace stepscope {

inline constexpr Option screenshotOption{"screenshot", "PNG", "Save a picture of the window on exit"};
inline constexpr Option listenOption{"listen", "[PORT]", "Wait for a linked game that is started elsewhere"};

/// For a game that has no link.
[[nodiscard]] Options unchangedGameOptions();

/// The error for a script, which cannot be asked for it.
[[nodiscard]] std::string missingPresentMon();

struct HeadlessRun {
    Capture capture;
    /// Why it is empty, or ended before its time. Empty if all went well.
    std::string failure{};
};

/// Records the main stream, and then ends the program that it started. It runs the event
/// loop, so there must be an application. Throws Error if it cannot start, or a file is not whole.
[[nodiscard]] HeadlessRun recordHeadless(GameOptions options);

/// If --folded asks for them. Throws Error.
void writeFoldedStacks(const Capture& capture, const Arguments& arguments);

/// For `command` or, if that is empty, for --listen or --process. Throws Error.
[[nodiscard]] GameOptions readLinkOptions(const Arguments& arguments,
                                          const std::vector<std::string>& command);

/// Opens the window on a game. The program supplies it, because the commands link no widgets.
using ShowGame = ExitStatus (*)(const Arguments& arguments, const std::optional<GameOptions>& game);

Command attachCommand(ShowGame showWindow);

} // namespace stepscope
