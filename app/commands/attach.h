#pragma once

#include "command.h"
#include "sources/game/linked_game.h"

namespace stepscope {

inline constexpr Option screenshotOption{"screenshot", "PNG", "Save a picture of the window on exit"};
inline constexpr Option listenOption{"listen", "[PORT]", "Wait for a linked game that is started elsewhere"};
inline constexpr Option hookOption{"hook", "", "Measure an unchanged OpenGL or Vulkan game"};
inline constexpr Option stacksOption{"stacks", "",
                                     "Profile every thread, and name the function behind a slow frame"};

struct HeadlessRun {
    Capture capture;
    /// Why it is empty, or ended before its time. Empty if all went well.
    std::string failure{};
};

/// Records the main stream, and then ends the program that it started. It runs the event
/// loop, so there must be an application. Throws Error if it cannot start, or a file is not whole.
[[nodiscard]] HeadlessRun recordHeadless(LinkedGame::Options options);

/// If --folded asks for them. Throws Error.
void writeFoldedStacks(const Capture& capture, const Arguments& arguments);

/// The options of a link, for `command` or, if that is empty, for --listen.
[[nodiscard]] LinkedGame::Options readLinkOptions(const Arguments& arguments,
                                                  const std::vector<std::string>& command);

/// Opens the window on a game. The program supplies it, because the commands link no widgets.
using ShowGame = ExitStatus (*)(const Arguments& arguments, const std::optional<LinkedGame::Options>& game);

Command attachCommand(ShowGame showWindow);

} // namespace stepscope
