#pragma once

#include "events.h"

#include <memory>

namespace stepscope::profiler {

inline constexpr Duration samplePeriod = std::chrono::milliseconds(1);

/// The kernel's samples of a process from its next exec on, and of all that it starts, with each switch of
/// their threads. Throws Error, with the command that allows it if one does.
[[nodiscard]] std::unique_ptr<EventSource> perfSource(pid_t process);

/// For a system that forbids that. It looks every few milliseconds at which threads sleep, and where.
[[nodiscard]] std::unique_ptr<EventSource> polledSource(pid_t process);

} // namespace stepscope::profiler
