#pragma once

#include "late_reports.h"

// When a Wayland compositor showed each frame. The game's surfaces and connection are the `void*` here.
namespace stepscope::hook {

/// SDL waits for the compositor itself, just before it presents. This is the thread's time in such waits
/// since it last drew.
struct CompositorWait {
    std::uint64_t began = 0;
    std::uint64_t cycles = 0;
};
[[gnu::tls_model("initial-exec")]] inline constinit thread_local CompositorWait compositorWait;

/// `handle` is the surface's in EGL or Vulkan. With no `surface`, it is not Wayland's.
void noteSurface(std::uint64_t handle, void* connection, void* surface);
void noteEglDisplay(void* display, void* connection);
void noteEglWindow(void* window, void* surface);
void noteEglSurface(std::uint64_t handle, void* display, void* window);

/// Just before a present: asks when this frame is shown, and reports the answers that have come for earlier
/// ones. It never waits, and does nothing for a surface that is not Wayland's.
void followDisplay(std::uint64_t handle, const std::optional<FrameMark>& frame);

} // namespace stepscope::hook
