#pragma once

#include "model/capture.h"

namespace stepscope {

/// What our files say of a capture, apart from its frames.
struct Description {
    CaptureInfo info{};
    std::vector<Series> series{};
};

/// The time whose zones and markers go into a file of these frames, of which there must be one. The first
/// and the last frame own all that lies beyond them.
[[nodiscard]] inline TimeSpan spanOwnedBy(const Capture& capture, FrameRange range)
{
    return {.from = range.begin == 0 ? allTime.from : capture.time(range.begin - 1),
            .to = range.end == capture.size() ? allTime.to : capture.time(range.end - 1)};
}

/// One line of JSON. It leaves out what has its default value, so there may be only "{}".
[[nodiscard]] std::string descriptionJson(const Description& description);
/// What is missing or unreadable has its default value.
[[nodiscard]] Description parseDescription(std::string json);

} // namespace stepscope
