#pragma once

#include "arguments.h"
#include "formats/reading.h"

namespace stepscope {

/// One stream of a file, and the part of it that was asked for.
struct Input {
    std::string path;
    Capture capture;
    FrameRange range;
};

[[nodiscard]] Options readerOptions();
[[nodiscard]] ReadOptions readReaderOptions(const Arguments& arguments);

/// The reader's options, and a range.
[[nodiscard]] Options inputOptions();
/// For the commands that only read figures, since the frames that are left may have gaps.
inline constexpr Option onlyOption{"only", "play",
                                   "Leave out loading, idling and the start of the recording"};
/// Throws Error.
[[nodiscard]] Input readInput(const std::string& path, const Arguments& arguments);

} // namespace stepscope
