#pragma once

namespace stepscope::hook {

/// Whether the process has shut itself in a seccomp filter that might kill it for a system call of ours, as
/// Chromium's GPU process does. A container's filter, and Proton's, allow them. Call it once at a time.
[[nodiscard]] bool isInStrictSandbox();

} // namespace stepscope::hook
