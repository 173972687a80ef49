#pragma once

#include "parts.h"

namespace stepscope {

/// Reads the series that are shares of the frame: the loop's phases, and a game's own timers. It borrows the
/// capture.
class ColumnParts {
public:
    explicit ColumnParts(const Capture& capture);

    [[nodiscard]] std::vector<Part> of(std::span<const std::size_t> frames, Average how) const;
    /// Whether a series is the frame time or the frame rate once more, in any unit. It explains nothing.
    [[nodiscard]] bool repeatsFrameTime(SeriesId id) const;

private:
    struct Column {
        SeriesId id{};
        Part part;
        /// The index of the smallest column that it lies within.
        std::optional<std::size_t> outer = std::nullopt;
    };

    void findNesting();

    const Capture& m_capture;
    /// The frames that the columns are judged on.
    std::vector<std::size_t> m_sample;
    std::vector<Column> m_columns;
};

/// The hook's split of these frames, without the wait for its cap.
[[nodiscard]] std::vector<Part> threadStatesOf(const Capture& capture, std::span<const std::size_t> frames,
                                               Average how);

} // namespace stepscope
