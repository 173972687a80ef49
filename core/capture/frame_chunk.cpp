#include "frame_chunk.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

namespace stepscope {
namespace {

// Alpha is kept as the CSV writes it, to nine decimals.
constexpr double alphaUnits = 1e9;

std::int64_t packed(const std::optional<Duration>& value)
{
    return value ? value->count() : PackedColumn::unknown;
}

template <typename Value>
std::optional<Value> unpacked(std::int64_t value)
{
    return value == PackedColumn::unknown ? std::nullopt : std::optional(Value(value));
}

bool knowsLoop(const Frame& frame)
{
    const auto& costs = frame.costs;
    return frame.fixedSteps || frame.updateDelta || frame.alpha || frame.remainder || frame.dropped
        || frame.adjusted || costs[0] || costs[1] || costs[2] || costs[3] || costs[4] || frame.stateHash;
}

} // namespace

inline void FrameChunk::push(Field field, std::int64_t value, std::size_t index)
{
    m_columns[static_cast<std::size_t>(field)].push(index, value);
}

void FrameChunk::append(const Frame& frame, bool isChange)
{
    const std::size_t i = m_size++;
    push(Field::NumberLessIndex, frame.number - static_cast<std::int64_t>(i), i);
    push(Field::Time, frame.time.count(), i);
    push(Field::Delta, frame.delta.count(), i);
    push(Field::CpuDelta, packed(frame.cpuDelta), i);
    push(Field::Displayed, packed(frame.displayed), i);
    push(Field::Events, frame.events.bits, i);
    push(Field::Tags, frame.tags.bits, i);
    m_deltaTotal += static_cast<double>(frame.delta.count());
    // Other tools' captures have none of the loop's columns, and a column of unknowns needs no pushes.
    m_knowsLoop = m_knowsLoop || m_lastWait || knowsLoop(frame);
    if (m_knowsLoop || i == 0)
        pushLoopColumns(frame, i);

    if (i == 0 || (isChange && frame.settings != m_settings.back().value))
        m_settings.push_back({i, frame.settings});
    if (!frame.inputs.empty())
        m_inputs.push_back({i, frame.inputs});
    if (isChange)
        m_changes.push_back(i);
    if (m_size % fanOut == 0)
        indexNewest();
}

void FrameChunk::pushLoopColumns(const Frame& frame, std::size_t index)
{
    push(Field::FixedSteps, frame.fixedSteps.value_or(PackedColumn::unknown), index);
    push(Field::UpdateDelta, packed(frame.updateDelta), index);
    push(Field::Alpha,
         frame.alpha ? std::llround(std::clamp(*frame.alpha, 0.0, alphaUnits) * alphaUnits)
                     : PackedColumn::unknown,
         index);
    push(Field::Remainder, packed(frame.remainder), index);
    push(Field::Dropped, packed(frame.dropped), index);
    push(Field::Adjusted, packed(frame.adjusted), index);
    push(Field::FixedCost, packed(frame.cost(Cost::Fixed)), index);
    push(Field::UpdateCost, packed(frame.cost(Cost::Update)), index);
    push(Field::LateCost, packed(frame.cost(Cost::Late)), index);
    push(Field::RenderCost, packed(frame.cost(Cost::Render)), index);
    push(Field::Hash, std::bit_cast<std::int64_t>(frame.stateHash.value_or(0)), index);
    push(Field::HasHash, frame.stateHash ? 1 : 0, index);
    if (index > 0)
        push(Field::Wait, packed(m_lastWait), index - 1);
    m_lastWait = frame.cost(Cost::Wait);
    m_stepTotal += static_cast<double>(frame.fixedSteps.value_or(0));
    m_droppedTotal += static_cast<double>(frame.dropped.value_or(Duration::zero()).count());
}

void FrameChunk::read(std::size_t index, Frame& into) const
{
    const auto at = [&](Field field) { return column(field)[index]; };
    const auto durationAt = [&](Field field) { return unpacked<Duration>(at(field)); };

    into.number = at(Field::NumberLessIndex) + static_cast<std::int64_t>(index);
    into.time = Duration(at(Field::Time));
    into.delta = Duration(at(Field::Delta));
    into.fixedSteps = unpacked<std::int64_t>(at(Field::FixedSteps));
    into.updateDelta = durationAt(Field::UpdateDelta);
    const std::int64_t alpha = at(Field::Alpha);
    into.alpha = alpha == PackedColumn::unknown ? std::nullopt
                                                : std::optional(static_cast<double>(alpha) / alphaUnits);
    into.remainder = durationAt(Field::Remainder);
    into.dropped = durationAt(Field::Dropped);
    into.adjusted = durationAt(Field::Adjusted);
    into.costs = costs(index);
    into.cpuDelta = durationAt(Field::CpuDelta);
    into.displayed = durationAt(Field::Displayed);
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

Costs FrameChunk::costs(std::size_t index) const
{
    const auto at = [&](Field field) { return unpacked<Duration>(column(field)[index]); };
    return {at(Field::FixedCost), at(Field::UpdateCost), at(Field::LateCost), at(Field::RenderCost),
            index + 1 == m_size ? m_lastWait : at(Field::Wait)};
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

std::optional<double> FrameChunk::keptTotal(Field field) const
{
    switch (field) {
    case Field::Delta: return m_deltaTotal;
    case Field::FixedSteps: return m_stepTotal;
    case Field::Dropped: return m_droppedTotal;
    default: return std::nullopt;
    }
}

Extremes FrameChunk::extremes(std::size_t begin, std::size_t end) const
{
    Extremes result;
    while (begin < end) {
        // Take the largest indexed block that starts here and fits.
        std::size_t level = 0;
        std::size_t span = 1;
        for (; level < m_levels.size() && (begin & (span * fanOut - 1)) == 0 && begin + span * fanOut <= end;
             ++level)
            span *= fanOut;
        result.add(level == 0 ? extremesOf(begin) : m_levels[level - 1][begin >> std::countr_zero(span)]);
        begin += span;
    }
    return result;
}

void FrameChunk::indexNewest()
{
    Extremes block;
    for (std::size_t i = m_size - fanOut; i < m_size; ++i)
        block.add(extremesOf(i));
    for (std::vector<Extremes>& level : m_levels) {
        level.push_back(block);
        if (level.size() % fanOut != 0)
            break;
        block = {};
        for (const Extremes& part : std::span(level).last(fanOut))
            block.add(part);
    }
}

inline Extremes FrameChunk::extremesOf(std::size_t index) const
{
    const auto known = [&](Field field, std::int64_t least) {
        const std::int64_t value = column(field)[index];
        return value >= least ? MinMax{.min = value, .max = value} : MinMax{};
    };
    return {.delta = known(Field::Delta, 1),
            .steps = known(Field::FixedSteps, 0),
            .displayed = known(Field::Displayed, 1),
            .worst = index};
}

} // namespace stepscope
