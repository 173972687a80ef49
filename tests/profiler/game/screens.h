#pragma once

#include <functional>
#include <string_view>

/// Opens a tiny window for "gl" or "vulkan", or Stepscope's link for "link". Returns what ends a frame.
std::function<void()> openScreen(std::string_view kind);
