#include "torn_row.h"

#include <algorithm>

namespace stepscope {
namespace {

std::size_t decimalsOf(std::string_view cell)
{
    const std::size_t mark = cell.find_last_of(".,");
    return mark == std::string_view::npos ? 0 : cell.size() - mark - 1;
}

} // namespace

TornRowTest::TornRowTest(std::span<const std::vector<std::string>> wholeRows)
{
    constexpr std::size_t enoughRows = 5;
    const auto hasOtherWidth = [&](const auto& row) { return row.size() != wholeRows.back().size(); };
    if (wholeRows.size() < enoughRows || wholeRows.back().empty()
        || std::ranges::any_of(wholeRows.subspan(1), hasOtherWidth))
        return;
    m_width = wholeRows.back().size();
    m_leastDigits = wholeRows.back().back().size();
    m_fixedDecimals = decimalsOf(wholeRows.back().back());
    m_leastBeforeMark = m_leastDigits;
    bool showsZeros = false; // without a trailing zero, equal decimals may be chance
    for (const auto& row : wholeRows.subspan(1)) {
        m_leastDigits =
            std::ranges::all_of(row.back(), isDigit) ? std::min(m_leastDigits, row.back().size()) : 0;
        m_fixedDecimals = decimalsOf(row.back()) == m_fixedDecimals ? m_fixedDecimals : 0;
        const std::size_t mark = row.back().find_first_of(".,");
        m_leastBeforeMark = mark == std::string::npos ? 0 : std::min(m_leastBeforeMark, mark);
        showsZeros = showsZeros || row.back().ends_with('0');
    }
    m_fixedDecimals = showsZeros ? m_fixedDecimals : 0;
}

bool TornRowTest::isTorn(const Row& row, std::size_t widthBefore) const
{
    if (row.size() != m_width)
        return row.size() < widthBefore;
    const std::string_view last = row.text(m_width - 1);
    if (last.empty())
        return true;
    if (!parseNumber(last))
        return false;
    if (last.ends_with('.') || last.ends_with(',')
        || (last.size() < m_leastBeforeMark && std::ranges::all_of(last, isDigit)))
        return true;
    // A long whole number, such as a count of nanoseconds, does not lose two digits by itself.
    constexpr std::size_t longNumber = 7;
    return decimalsOf(last) < m_fixedDecimals
        || (m_leastDigits >= longNumber && last.size() + 2 <= m_leastDigits);
}

} // namespace stepscope
