#include "packed_column.h"

#include <bit>

namespace stepscope {

void PackedColumn::widenAndPush(std::size_t index, std::int64_t value)
{
    if (index == 0) {
        m_base = value;
        return;
    }
    if (m_width == Width::None) {
        const std::int64_t repeated = m_base;
        if (repeated == unknown)
            m_base = value;
        m_narrow.reserve(std::bit_ceil(index + 1));
        m_narrow.assign(index, toNarrow(repeated));
        m_width = Width::Narrow;
    }
    if (fitsNarrow(value)) {
        m_narrow.push_back(toNarrow(value));
        return;
    }
    // Powers of two, so that doubling ends at exactly a chunk's size.
    m_wide.reserve(std::bit_ceil(index + 1));
    for (std::size_t i = 0; i < index; ++i)
        m_wide.push_back((*this)[i]);
    m_wide.push_back(value);
    m_narrow = std::vector<std::int32_t>();
    m_width = Width::Wide;
}

} // namespace stepscope
