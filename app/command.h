#pragma once

#include "output.h"

#include <array>

namespace stepscope {

struct Command {
    /// Empty for the window.
    std::string_view name;
    std::string_view operands;
    std::string_view summary;
    Options options;
    /// Throws Error for exit status 2.
    ExitStatus (*run)(const Arguments& arguments) = nullptr;
};

Command windowCommand();
Command runCommand();
Command statsCommand();
Command compareCommand();
Command convertCommand();
Command replayCommand();
Command verifyCommand();
Command adviseCommand();
Command attachCommand();

inline constexpr std::array commands{windowCommand,  runCommand,     statsCommand,
                                     compareCommand, convertCommand, replayCommand,
                                     verifyCommand,  adviseCommand,  attachCommand};

} // namespace stepscope
