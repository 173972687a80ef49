#pragma once

#include "display_options.h"
#include "model/capture.h"

// How the model's work is kept in a capture.
namespace stepscope {

/// `row` is the frame whose delta holds the passage's time on the CPU.
void recordPassage(const Passage& passage, const DisplaySetup& display, Frame& row);
/// Says which series are modelled.
[[nodiscard]] SystemFact modelledFact();

/// Empty unless the model made this frame's times.
[[nodiscard]] std::optional<DisplayOptions> modelledDisplayAt(const Capture& capture, std::size_t index);

} // namespace stepscope
