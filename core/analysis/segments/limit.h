#pragma once

#include "analysis/blame/blamer.h"
#include "pacing.h"
#include "segment.h"

namespace stepscope {

/// The hook may know the time of only a few frames, such as those that the GPU held up.
[[nodiscard]] bool isGpuTimeBiased(const Capture& capture, std::span<const std::size_t> frames);

/// How busy the GPU is in these frames: by its time, or else by its load. The kind is left unknown.
[[nodiscard]] Limit gpuShareOf(const Pacing& pacing, const Blamer& blamer,
                               std::span<const FrameRange> ranges);

/// What limits these frames, if no cap does.
[[nodiscard]] Limit loadLimitOf(const Pacing& pacing, const Blamer& blamer,
                                std::span<const FrameRange> ranges);

/// Whether the game works for a part of each frame, and waits just as long as the GPU works for the rest.
[[nodiscard]] bool takesTurnsWithGpu(const Pacing& pacing, std::span<const FrameRange> ranges);

/// At most `most` frames of these ranges that are neither among the quickest nor the slowest.
[[nodiscard]] std::vector<std::size_t> ordinaryFramesOf(const Pacing& pacing,
                                                        std::span<const FrameRange> ranges, std::size_t most);

} // namespace stepscope
