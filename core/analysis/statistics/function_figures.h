#pragma once

#include "metric.h"
#include "model/capture.h"

namespace stepscope {

/// What the functions of one name took of an average frame, on all threads, by their stack samples.
struct FunctionFigures {
    // Users' text.
    std::string name;
    std::string library{};
    std::string file{};
    std::int64_t line = 0;
    /// Running in the function itself, and with what it calls.
    double selfMs = 0;
    double totalMs = 0;
    /// Asleep in it, or in what it calls.
    double asleepMs = 0;
    /// Those that `totalMs` stands on.
    std::int64_t samples = 0;

    [[nodiscard]] std::vector<Metric> metrics() const;
};

/// For each name that was on a stack in the range, the most self time first. Throws Cancelled.
[[nodiscard]] std::vector<FunctionFigures> measureFunctions(const Capture& capture, FrameRange range,
                                                            const std::stop_token& stop = {});

} // namespace stepscope
