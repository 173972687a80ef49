#pragma once

#include <string_view>

/// Shuts the process in a seccomp filter. With "crash" or "kill", making a socket ends it, through a handler
/// or at once. With "lenient", only prctl is trapped, and its handler lets the game go on.
void enterSandbox(std::string_view kind);
