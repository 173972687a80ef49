#pragma once

#include "analysis/hitches/cause.h"
#include "function_times.h"
#include "model/capture.h"

namespace stepscope {

enum class Average : std::uint8_t { Mean, Median };

/// What some frames are made of, on average. Each list divides the same time in its own way.
struct FrameParts {
    FunctionTimes functions{};
    std::vector<Part> zones{};
    /// Phases too.
    std::vector<Part> columns{};
    std::vector<Part> threadStates{};

    /// The finest of the lists that covers the frame, the dearest part first.
    [[nodiscard]] std::vector<Part> finest() const;
};

/// The one method of blame: the parts that account for `excess`, the largest first, or none. They are the
/// deepest ones that do, so where it is spread over many small parts, the one that holds them stands for
/// them. `excess` may be negative.
[[nodiscard]] std::vector<Part> partsBehind(const FrameParts& slow, const FrameParts& usual, Duration excess);

/// The same among the zones alone.
[[nodiscard]] std::vector<Part> zonesBehind(const FrameParts& slow, const FrameParts& usual, Duration excess);

/// At most `most` indices from these ranges, spread evenly and without a rhythm.
[[nodiscard]] std::vector<std::size_t> spreadOver(std::span<const FrameRange> ranges, std::size_t most);

/// The values that these frames' own rows hold of a series. Rows without one are left out.
[[nodiscard]] std::vector<double> valuesAt(const Capture& capture, SeriesId id,
                                           std::span<const std::size_t> frames);

/// A series's average over these frames, or `missingValue`.
[[nodiscard]] double averageOf(const Capture& capture, SeriesId id, std::span<const std::size_t> frames,
                               Average how);

/// The category that a zone's or a column's name suggests: a wait, a present or work.
[[nodiscard]] ZoneCategory categoryOfName(std::string_view name);

} // namespace stepscope
