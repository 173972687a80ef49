#pragma once

#include "model/capture.h"

namespace stepscope {

struct FrameWork {
    Duration cpu{};
    Duration gpu{};
};

/// Tells from a capture's rows what each frame asked of the CPU and the GPU, without its waits where the
/// capture shows them.
class WorkReader {
public:
    explicit WorkReader(const Capture& capture);

    /// The work that filled this row's delta. Give it the rows in order.
    [[nodiscard]] FrameWork next(const Frame& row);

private:
    [[nodiscard]] Duration cpuOf(const Frame& row);
    [[nodiscard]] Duration gpuOf(const Frame& row);

    std::optional<SeriesId> m_gpuLoad;
    std::optional<SeriesId> m_presentCall;
    std::optional<SeriesId> m_untilGpuFinished;
    bool m_knowsGpuTime;
    // Of the row before.
    std::optional<Duration> m_phases;
    Duration m_inPresent{};
    Duration m_untilFinished{};
    Duration m_gpuTime{};
};

/// If not, a frame's time on the CPU may hold the game's own cap and other waits, and is an upper bound.
[[nodiscard]] bool knowsCpuWork(const Capture& capture);

} // namespace stepscope
