#pragma once

#include "block_index.h"
#include "extremes.h"
#include "packed_column.h"
#include "series.h"

#include <bit>
#include <cmath>

namespace stepscope {

/// One chunk of a series. It gives every value back exactly. Values with up to nine decimals are packed as
/// whole numbers of their smallest decimal, and others keep a double's bits.
class SeriesColumn {
public:
    /// `index` is the number of values pushed so far. A column that begins late has missing ones before.
    /// What is not finite is missing.
    void push(std::size_t index, double value)
    {
        if (!std::isfinite(value))
            m_units.push(index, PackedColumn::unknown);
        else if (const std::int64_t units = unitsOf(value); units != PackedColumn::unknown)
            m_units.push(index, units);
        else
            repackAndPush(index, value);
    }

    /// Indexes the column, which must not change afterwards.
    void seal(std::size_t size);

    [[nodiscard]] double operator[](std::size_t index) const
    {
        const std::int64_t units = m_units[index];
        return units == PackedColumn::unknown ? missingValue : valueOf(units);
    }

    /// Calls `visit(double)` for each value that is not missing.
    template <typename Visitor>
    void forEachKnown(std::size_t begin, std::size_t end, Visitor& visit) const
    {
        const auto convert = [&](std::int64_t units) { visit(valueOf(units)); };
        m_units.forEachKnown(begin, end, convert);
    }

    [[nodiscard]] bool isAllMissing() const { return m_units.isAllUnknown(); }
    [[nodiscard]] ValueRange range(std::size_t begin, std::size_t end) const;
    [[nodiscard]] double total(std::size_t begin, std::size_t end) const;

private:
    static constexpr double keepsBits = 0;

    /// Unknown if the present scale cannot hold the value.
    [[nodiscard]] std::int64_t unitsOf(double value) const
    {
        if (m_scale == keepsBits)
            return std::bit_cast<std::int64_t>(value + 0.0); // the bits of -0 would mean unknown
        constexpr double largestExact = 9e15;
        const double scaled = value * m_scale;
        if (std::abs(scaled) > largestExact)
            return PackedColumn::unknown;
        const auto units = static_cast<std::int64_t>(scaled + std::copysign(0.5, scaled));
        return static_cast<double>(units) / m_scale == value ? units : PackedColumn::unknown;
    }

    [[nodiscard]] double valueOf(std::int64_t units) const
    {
        return m_scale == keepsBits ? std::bit_cast<double>(units) : static_cast<double>(units) / m_scale;
    }

    [[nodiscard]] ValueRange rangeAt(std::size_t index) const;
    void repackAndPush(std::size_t index, double value);

    double m_scale = 1;
    PackedColumn m_units;
    std::size_t m_sealedSize = 0;
    double m_sealedTotal = 0;
    BlockIndex<ValueRange, 64, 8> m_index;
};

} // namespace stepscope
