#pragma once

#include "analysis/history/build_history.h"
#include "build_folders.h"

namespace stepscope {

/// Gives the frames of a file that count. It throws Error or Cancelled.
using FrameReader =
    std::function<std::pair<Capture, FrameRange>(const std::string& file, const std::stop_token&)>;

/// Reads one run at a time, and keeps only the figures that `keys` name. A file in a folder that is no
/// capture is left out, with a note. `progress` gets a fraction from 0 to 1. Throws Error or Cancelled.
[[nodiscard]] BuildHistory readHistory(const BuildList& list, std::span<const std::string> keys,
                                       const FrameReader& read, const std::stop_token& stop = {},
                                       const std::function<void(double)>& progress = {});

} // namespace stepscope
