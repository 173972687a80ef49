#pragma once

#include "output.h"

#include <functional>

namespace stepscope {

struct Command {
    enum class Takes : std::uint8_t { Files, Games };

    /// Empty for the window.
    std::string_view name;
    std::string_view operands;
    std::string_view summary;
    Options options;
    /// Throws Error for exit status 2.
    std::function<ExitStatus(const Arguments& arguments)> run;
    /// What its operands are.
    Takes takes = Takes::Files;
};

Command runCommand();
Command statsCommand();
Command compareCommand();
Command benchCommand();
Command trendCommand();
Command convertCommand();
Command replayCommand();
Command verifyCommand();
Command adviseCommand();

} // namespace stepscope
