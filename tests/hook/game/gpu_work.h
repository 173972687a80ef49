#pragma once

#include <string_view>

/// Covers the window once. The first call builds the shader.
void drawHeavily(int loops);
/// Waits for what has been drawn, in the call that is named: finish, read, query, map, fence or poll.
void waitForGpu(std::string_view call);
/// Uses what a careless timer would disturb. Throws std::runtime_error if anything is not as it was left.
void bePicky();
