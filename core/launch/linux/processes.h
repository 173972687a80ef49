#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace stepscope {

inline constexpr const char* hookLibraryName = "libstepscope-hook.so";

[[nodiscard]] std::string procPath(pid_t process, std::string_view file);
[[nodiscard]] std::string taskPath(pid_t process, pid_t thread, std::string_view file);
/// These two are empty if the file has gone, or may not be looked at.
[[nodiscard]] std::string readWholeFile(const std::string& path);
[[nodiscard]] std::string readProcFile(pid_t process, std::string_view file);
/// The number that a word of such a file begins with, or zero. In base 16 it may have "0x" in front.
[[nodiscard]] std::uint64_t numberIn(std::string_view word, int base);

/// 0 if it has gone.
[[nodiscard]] pid_t parentOf(pid_t process);
/// Those of these processes that are left, their children, and theirs.
[[nodiscard]] std::vector<pid_t> familyOf(const std::vector<pid_t>& processes);
[[nodiscard]] std::vector<pid_t> threadsOf(pid_t process);
[[nodiscard]] std::string nameOfThread(pid_t process, pid_t thread);
/// The id that a thread knows itself by, which differs from ours in a sandbox.
[[nodiscard]] pid_t innerIdOf(pid_t process, pid_t thread);

} // namespace stepscope
