#pragma once

#include "descriptor.h"
#include "events.h"

#include <memory>
#include <span>

namespace stepscope::profiler {

/// The kernel's records of what a process and its descendants do on one core.
class PerfRing {
public:
    enum class Kernel : std::uint8_t { Sampled, LeftOut };

    /// `bytes` is a power of two. Throws std::system_error.
    PerfRing(pid_t process, int core, Kernel kernel, std::size_t bytes);

    [[nodiscard]] int descriptor() const { return m_event.get(); }
    /// What does not fit until the next call is lost, and counted. The game never waits.
    void drain(std::vector<Event>& events);
    /// The kernel tells of a loss with its next record, which never comes if the game has ended meanwhile.
    [[nodiscard]] bool mayHaveUntoldLoss() const { return m_wasFull; }

private:
    Descriptor m_event;
    /// A page of positions, and then the records.
    std::shared_ptr<std::byte> m_memory;
    std::span<const std::byte> m_records;
    std::vector<std::byte> m_wrapped;
    bool m_wasFull = false;
};

} // namespace stepscope::profiler
