#pragma once

#include "display_model.h"

namespace stepscope {

/// What someone has said of a display and a GPU. An empty part is not known, or not modelled.
struct DisplayOptions {
    std::optional<double> refreshRate = std::nullopt;
    std::optional<SyncMode> sync = std::nullopt;
    std::optional<int> queue = std::nullopt;
    /// The GPU's time for every frame.
    std::optional<Duration> gpuLoad = std::nullopt;

    /// Without a sync mode, a refresh rate means vsync. Throws std::invalid_argument for a part that is out
    /// of range, and for a sync mode that needs a refresh rate and has none.
    [[nodiscard]] DisplaySetup setup() const;
    /// These, with what they leave empty taken from `others`.
    [[nodiscard]] DisplayOptions completedFrom(const DisplayOptions& others) const;

    friend bool operator==(const DisplayOptions&, const DisplayOptions&) = default;
};

} // namespace stepscope
