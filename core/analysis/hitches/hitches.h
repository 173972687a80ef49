#pragma once

#include "model/capture.h"

#include "loop/enum_words.h"
#include <vector>

namespace stepscope {

enum class HitchCause : std::uint8_t { Unknown, Cpu, Gpu, Display, Shader, Upload, Disk, Blocked, Preempted };
template <>
inline constexpr std::array enumWords<HitchCause>{"unknown", "cpu",  "gpu",     "display",  "shader",
                                                  "upload",  "disk", "blocked", "preempted"};

/// A zone, a phase or a function that took a share of a hitch's excess.
struct Contributor {
    /// Users' text, in full.
    std::string name;
    Duration time{};
    Duration usual{};
    /// The times leave out zones inside it.
    bool isSelfTime = false;
};

/// A frame that stands out from those around it, as it was presented or on the display.
struct Hitch {
    std::size_t index = 0;
    std::int64_t frame = 0;
    Duration time{};
    /// Its deltaTime, or its interval on the display.
    Duration delta{};
    Duration usual{};
    bool isOnDisplay = false;
    /// The presents around it come in frame generation's bunches, so they were not judged.
    bool isAmongBunches = false;

    // `explain` fills in the rest.
    HitchCause cause = HitchCause::Unknown;
    /// The hook saw the time pass in the present call, which may be the GPU's doing or the display's.
    bool isInPresent = false;
    /// At most three, the largest excess first.
    std::vector<Contributor> contributors{};
    /// Whole sentences, with the figures. Where the capture cannot tell, they say which recording would.
    std::string evidence{};

    [[nodiscard]] Duration excess() const { return delta - usual; }
    /// The first contributor's, or empty.
    [[nodiscard]] std::string_view name() const
    {
        return contributors.empty() ? std::string_view() : contributors.front().name;
    }
};

/// In order of time, and without their causes. A sampled log has none. Throws Cancelled.
[[nodiscard]] std::vector<Hitch> findHitches(const Capture& capture, FrameRange range,
                                             const std::stop_token& stop = {});

} // namespace stepscope
