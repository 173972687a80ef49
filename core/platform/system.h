#pragma once

namespace stepscope::platform {

/// For an ordinary `if`, so that both branches are compiled and checked on every system.
inline constexpr bool isWindows =
#ifdef _WIN32
    true;
#else
    false;
#endif

} // namespace stepscope::platform
