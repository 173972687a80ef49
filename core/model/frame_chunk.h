#pragma once

#include "frame.h"
#include "series_column.h"

#include <array>
#include <span>
#include <vector>

namespace stepscope {

/// Up to `capacity` frames stored by column, with a min/max index over them.
class FrameChunk {
public:
    static constexpr std::size_t capacity = 4096;

    /// What every frame has, as against its series.
    enum class Field : std::uint8_t { NumberLessIndex, Time, Delta, Events, Tags, Hash, HasHash };

    /// `isChange` lists the frame in `changes()`.
    void append(const Frame& frame, bool isChange);
    /// Indexes the series of a full chunk, which must not change afterwards.
    void seal();

    [[nodiscard]] std::size_t size() const { return m_size; }
    /// Reuses the memory of `into`.
    void read(std::size_t index, Frame& into) const;
    [[nodiscard]] const PackedColumn& column(Field field) const
    {
        return m_columns[static_cast<std::size_t>(field)];
    }
    [[nodiscard]] const SeriesColumn& column(SeriesId id) const
    {
        return indexOf(id) < m_series.size() ? m_series[indexOf(id)] : emptyColumn();
    }
    /// The first frame whose time is after `moment`, or `size()`.
    [[nodiscard]] std::size_t firstAfter(Duration moment) const;
    [[nodiscard]] const FrameSettings& settings(std::size_t index) const;
    [[nodiscard]] const FrameSettings& newestSettings() const { return m_settings.back().value; }
    /// In nanoseconds.
    [[nodiscard]] double deltaTotal() const { return m_deltaTotal; }
    [[nodiscard]] Extremes extremes(std::size_t begin, std::size_t end) const;
    [[nodiscard]] std::span<const std::size_t> changes() const { return m_changes; }

private:
    template <typename Value>
    struct At {
        std::size_t index = 0;
        Value value;
    };

    [[nodiscard]] static const SeriesColumn& emptyColumn();
    void push(Field field, std::int64_t value, std::size_t index);
    void pushValues(const SeriesValues& values, std::size_t index);
    /// False if the series has had a value already.
    bool beginSeries(SeriesId id);
    [[nodiscard]] Extremes extremesOf(std::size_t index) const;

    std::size_t m_size = 0;
    std::array<PackedColumn, static_cast<std::size_t>(Field::HasHash) + 1> m_columns;
    std::vector<SeriesColumn> m_series; // by id, up to the last that has had a value
    std::vector<SeriesId> m_begun;      // those that have had one, in order
    double m_deltaTotal = 0;
    std::vector<At<FrameSettings>> m_settings;
    std::vector<At<std::string>> m_inputs;
    std::vector<std::size_t> m_changes;
    BlockIndex<Extremes, 16, 16> m_index;
};

} // namespace stepscope
