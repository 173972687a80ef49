#include "frame_chunk.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace stepscope {

inline void FrameChunk::push(Field field, std::int64_t value, std::size_t index)
{
    m_columns[static_cast<std::size_t>(field)].push(index, value);
}

inline void FrameChunk::pushValues(const SeriesValues& values, std::size_t index)
{
    // A capture has few of the known series, and counting values is far quicker than visiting every column.
    const auto isValue = [](double value) { return !std::isnan(value); };
    auto unplaced = std::ranges::count_if(values.all(), isValue);
    for (const SeriesId id : m_begun) {
        const double value = values[id];
        unplaced -= isValue(value) ? 1 : 0;
        m_series[indexOf(id)].push(index, value);
    }
    for (std::size_t i = 0; unplaced > 0; ++i) {
        if (const auto id = static_cast<SeriesId>(i); isValue(values[id]) && beginSeries(id)) {
            m_series[i].push(index, values[id]);
            --unplaced;
        }
    }
}

bool FrameChunk::beginSeries(SeriesId id)
{
    const auto place = std::ranges::lower_bound(m_begun, id);
    if (place != m_begun.end() && *place == id)
        return false;
    m_begun.insert(place, id);
    if (indexOf(id) >= m_series.size())
        m_series.resize(indexOf(id) + 1);
    return true;
}

void FrameChunk::append(const Frame& frame, bool isChange)
{
    const std::size_t i = m_size++;
    push(Field::NumberLessIndex, frame.number - static_cast<std::int64_t>(i), i);
    push(Field::Time, frame.time.count(), i);
    push(Field::Delta, frame.delta.count(), i);
    push(Field::Events, frame.events.bits, i);
    push(Field::Tags, frame.tags.bits, i);
    push(Field::Hash, std::bit_cast<std::int64_t>(frame.stateHash.value_or(0)), i);
    push(Field::HasHash, frame.stateHash ? 1 : 0, i);
    m_deltaTotal += static_cast<double>(frame.delta.count());

    pushValues(frame.values, i);

    if (i == 0 || (isChange && frame.settings != m_settings.back().value))
        m_settings.push_back({i, frame.settings});
    if (!frame.inputs.empty())
        m_inputs.push_back({i, frame.inputs});
    if (isChange)
        m_changes.push_back(i);
    m_index.extend(m_size, [this](std::size_t index) { return extremesOf(index); });
}

void FrameChunk::seal()
{
    for (const SeriesId id : m_begun)
        m_series[indexOf(id)].seal(m_size);
}

const SeriesColumn& FrameChunk::emptyColumn()
{
    static const SeriesColumn empty;
    return empty;
}

void FrameChunk::read(std::size_t index, Frame& into) const
{
    const auto at = [&](Field field) { return column(field)[index]; };

    into.number = at(Field::NumberLessIndex) + static_cast<std::int64_t>(index);
    into.time = Duration(at(Field::Time));
    into.delta = Duration(at(Field::Delta));
    const std::span<double> values = into.values.overwrite(m_series.size());
    for (std::size_t id = 0; id < values.size(); ++id)
        values[id] = m_series[id][index];
    into.events.bits = static_cast<std::uint32_t>(at(Field::Events));
    into.tags.bits = static_cast<std::uint32_t>(at(Field::Tags));
    into.stateHash =
        at(Field::HasHash) != 0 ? std::optional(std::bit_cast<std::uint64_t>(at(Field::Hash))) : std::nullopt;
    into.settings = settings(index);

    const auto input = std::ranges::lower_bound(m_inputs, index, {}, &At<std::string>::index);
    if (input != m_inputs.end() && input->index == index)
        into.inputs = input->value;
    else
        into.inputs.clear();
}

std::size_t FrameChunk::firstAfter(Duration moment) const
{
    const PackedColumn& times = column(Field::Time);
    const auto isBefore = [&](std::size_t index) { return times[index] <= moment.count(); };
    if (m_size == 0 || !isBefore(0))
        return 0;
    if (isBefore(m_size - 1))
        return m_size;

    // Frames are nearly even, so a search outward from a guess touches far less memory than halving does.
    const double share =
        static_cast<double>(moment.count() - times[0]) / static_cast<double>(times[m_size - 1] - times[0]);
    auto low = static_cast<std::size_t>(share * static_cast<double>(m_size - 1));
    std::size_t high = low;
    for (std::size_t reach = 4; !isBefore(low); reach *= 2)
        low -= std::min(low, reach);
    for (std::size_t reach = 4; isBefore(high); reach *= 2)
        high = std::min(high + reach, m_size - 1);
    return *std::ranges::partition_point(std::views::iota(low, high + 1), isBefore);
}

const FrameSettings& FrameChunk::settings(std::size_t index) const
{
    if (index >= m_settings.back().index)
        return m_settings.back().value;
    return std::prev(std::ranges::upper_bound(m_settings, index, {}, &At<FrameSettings>::index))->value;
}

Extremes FrameChunk::extremes(std::size_t begin, std::size_t end) const
{
    return m_index.summary(begin, end, [this](std::size_t index) { return extremesOf(index); });
}

inline Extremes FrameChunk::extremesOf(std::size_t index) const
{
    const std::int64_t delta = column(Field::Delta)[index];
    return {.delta = delta > 0 ? MinMax{.min = delta, .max = delta} : MinMax{}, .worst = index};
}

} // namespace stepscope
