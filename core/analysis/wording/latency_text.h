#pragma once

#include "analysis/advice/advice.h"
#include "analysis/statistics/table.h"

namespace stepscope {

/// Such as "Vsync" or "Variable refresh".
[[nodiscard]] std::string labelOf(SyncMode sync);
/// The latency to expect from the recommendation, or why none is promised. Empty where nobody would ask.
[[nodiscard]] std::string expectedLatencyText(const Advice& advice);
/// What the model's figures rest on, or why it gives none.
[[nodiscard]] std::string latencyBasisText(const LatencyModel& model);
/// A row for each point of the advice's display sweep.
[[nodiscard]] Table displaySweepTable(const Advice& advice);

} // namespace stepscope
