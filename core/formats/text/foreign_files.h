#pragma once

#include <string_view>

// Files that hold no text, or none that is read. Each is refused by its name, with the way to convert it.
namespace stepscope {

/// Throws Error if a file's first bytes are those of such a format.
void refuseBySignature(std::string_view bytes);
/// Throws Error unless they are text.
void refuseBinary(std::string_view text);
[[noreturn]] void refuseSystrace();

} // namespace stepscope
