#pragma once

#include "extremes.h"
#include "frame.h"
#include "packed_column.h"

#include <array>
#include <span>
#include <vector>

namespace stepscope {

/// Up to `capacity` frames stored by column, with a min/max index over them.
class FrameChunk {
public:
    static constexpr std::size_t capacity = 4096;

    enum class Field : std::uint8_t {
        NumberLessIndex,
        Time,
        Delta,
        FixedSteps,
        UpdateDelta,
        Alpha,
        Remainder,
        Dropped,
        Adjusted,
        FixedCost,
        UpdateCost,
        LateCost,
        RenderCost,
        Wait,
        CpuDelta,
        Displayed,
        Events,
        Tags,
        Hash,
        HasHash,
    };

    /// `isChange` lists the frame in `changes()`.
    void append(const Frame& frame, bool isChange);
    /// The newest frame's wait is known only once the next frame begins.
    void setLastWait(std::optional<Duration> wait) { m_lastWait = wait; }

    [[nodiscard]] std::size_t size() const { return m_size; }
    /// Reuses the memory of `into`.
    void read(std::size_t index, Frame& into) const;
    [[nodiscard]] const PackedColumn& column(Field field) const
    {
        return m_columns[static_cast<std::size_t>(field)];
    }
    [[nodiscard]] Costs costs(std::size_t index) const;
    /// The first frame whose time is after `moment`, or `size()`.
    [[nodiscard]] std::size_t firstAfter(Duration moment) const;
    [[nodiscard]] const FrameSettings& settings(std::size_t index) const;
    [[nodiscard]] const FrameSettings& newestSettings() const { return m_settings.back().value; }
    /// The sum over the whole chunk, for the columns that live readouts add up. Empty for the others.
    [[nodiscard]] std::optional<double> keptTotal(Field field) const;
    [[nodiscard]] Extremes extremes(std::size_t begin, std::size_t end) const;
    [[nodiscard]] std::span<const std::size_t> changes() const { return m_changes; }

private:
    template <typename Value>
    struct At {
        std::size_t index = 0;
        Value value;
    };

    /// Each level of the index sums up this many entries of the one below.
    static constexpr std::size_t fanOut = 16;

    void push(Field field, std::int64_t value, std::size_t index);
    void pushLoopColumns(const Frame& frame, std::size_t index);
    void indexNewest();
    [[nodiscard]] Extremes extremesOf(std::size_t index) const;

    std::size_t m_size = 0;
    std::array<PackedColumn, static_cast<std::size_t>(Field::HasHash) + 1> m_columns;
    bool m_knowsLoop = false;
    std::optional<Duration> m_lastWait;
    double m_deltaTotal = 0;
    double m_stepTotal = 0;
    double m_droppedTotal = 0;
    std::vector<At<FrameSettings>> m_settings;
    std::vector<At<std::string>> m_inputs;
    std::vector<std::size_t> m_changes;
    std::array<std::vector<Extremes>, 3> m_levels; // whole blocks of 16, 256 and 4096 frames
};

} // namespace stepscope
