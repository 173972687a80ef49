#pragma once

#include "model/stack_samples.h"

#include <functional>
#include <memory>

namespace stepscope {

/// What one process's threads have done since the batch before, on the steady clock.
struct ProcessSamples {
    struct Thread {
        std::string name;
        /// Of the newest thread in this lane. One that has ended passes its lane on to a namesake.
        std::int64_t systemId = 0;
    };

    /// These ids are as the game itself sees them, which differs in a sandbox.
    std::int64_t processId = 0;
    /// By id.
    std::vector<Thread> threads{};
    std::vector<SliceRun> runs{};
};

struct SampleBatch {
    /// Nothing in it is later than this.
    TimePoint until;
    /// As in `StackSamples`. The tables hold all that earlier batches did.
    Duration period{};
    StackTables tables{};
    std::vector<ProcessSamples> processes{};
    std::int64_t lost = 0;
    /// A sentence on each thing that cannot be sampled, the first time that it is found.
    std::vector<std::string> warnings{};
    bool isLast = false;
};

/// Samples every thread of a program and of its descendants. It never stops them, and sends them no signal.
class Profiler {
public:
    /// It is called on the profiler's own thread, about ten times a second.
    using Handler = std::function<void(SampleBatch)>;

    /// Throws Error if this system has none.
    [[nodiscard]] static std::unique_ptr<Profiler> create(Handler onBatch);
    /// Hands over what is left.
    virtual ~Profiler() = default;

    /// Call it once, in the program's process between fork and exec. What the system forbids is told in a
    /// batch's warnings.
    virtual void attachToThisChild() const noexcept = 0;
};

} // namespace stepscope
