#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace stepscope {

/// Integers in as little memory as they need: none while they are all the same, four bytes each
/// while they stay near the first, and eight otherwise.
class PackedColumn {
public:
    static constexpr std::int64_t unknown = std::numeric_limits<std::int64_t>::min();

    /// `index` is the number of values pushed so far.
    void push(std::size_t index, std::int64_t value)
    {
        if (m_width == Width::Narrow && fitsNarrow(value))
            m_narrow.push_back(toNarrow(value));
        else if (m_width == Width::Wide)
            m_wide.push_back(value);
        else if (value != m_base)
            widenAndPush(index, value);
    }

    [[nodiscard]] std::int64_t operator[](std::size_t index) const
    {
        if (m_width == Width::Narrow)
            return m_narrow[index] == narrowUnknown ? unknown : m_base + m_narrow[index];
        return m_width == Width::Wide ? m_wide[index] : m_base;
    }

    /// Calls `visit(std::int64_t)` for each known value from `begin` up to `end`.
    template <typename Visitor>
    void forEachKnown(std::size_t begin, std::size_t end, Visitor& visit) const
    {
        const std::int64_t base = m_base;
        if (m_width == Width::Narrow) {
            for (const std::int32_t offset : std::span(m_narrow).subspan(begin, end - begin)) {
                if (offset != narrowUnknown)
                    visit(base + offset);
            }
        } else if (m_width == Width::Wide) {
            for (const std::int64_t value : std::span(m_wide).subspan(begin, end - begin)) {
                if (value != unknown)
                    visit(value);
            }
        } else if (base != unknown) {
            for (; begin < end; ++begin)
                visit(base);
        }
    }

    [[nodiscard]] bool isConstant() const { return m_width == Width::None; }
    [[nodiscard]] bool isAllZero() const { return m_width == Width::None && m_base == 0; }
    [[nodiscard]] bool isAllUnknown() const { return m_width == Width::None && m_base == unknown; }

private:
    enum class Width : std::uint8_t { None, Narrow, Wide };
    static constexpr std::int32_t narrowUnknown = std::numeric_limits<std::int32_t>::min();

    [[nodiscard]] bool fitsNarrow(std::int64_t value) const
    {
        const auto distance = value > m_base
            ? static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(m_base)
            : static_cast<std::uint64_t>(m_base) - static_cast<std::uint64_t>(value);
        return value == unknown || distance <= std::numeric_limits<std::int32_t>::max();
    }

    [[nodiscard]] std::int32_t toNarrow(std::int64_t value) const
    {
        return value == unknown ? narrowUnknown : static_cast<std::int32_t>(value - m_base);
    }

    void widenAndPush(std::size_t index, std::int64_t value);

    Width m_width = Width::None;
    std::int64_t m_base = unknown;
    std::vector<std::int32_t> m_narrow;
    std::vector<std::int64_t> m_wide;
};

} // namespace stepscope
