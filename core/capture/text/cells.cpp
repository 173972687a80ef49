#include "cells.h"

#include "strings.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace stepscope {

std::span<const std::string_view> CellSplitter::split(std::string_view line)
{
    if (m_delimiter == ' ')
        line = trimmed(line);
    if (m_cells.size() <= line.size())
        m_cells.resize(line.size() + 1);
    const bool isPlain = m_delimiter != ' ' && line.find('"') == std::string_view::npos;
    return std::span(m_cells).first(isPlain ? splitPlain(line) : splitQuoted(line));
}

std::size_t CellSplitter::splitPlain(std::string_view line)
{
    std::string_view* cell = m_cells.data();
    std::size_t begin = 0;
    const auto cutAt = [&](std::size_t end) {
        *cell++ = {line.data() + begin, end - begin};
        begin = end + 1;
    };

    // Most of a file's reading time is here, so look at eight bytes at once.
    std::size_t at = 0;
    if constexpr (std::endian::native == std::endian::little) {
        constexpr std::uint64_t lowBits = 0x7f7f7f7f7f7f7f7fU;
        const std::uint64_t pattern =
            std::uint64_t(0x0101010101010101U) * static_cast<unsigned char>(m_delimiter);
        for (std::uint64_t word = 0; at + sizeof word <= line.size(); at += sizeof word) {
            std::memcpy(&word, line.data() + at, sizeof word);
            word ^= pattern;
            // The top bit of each byte that is now zero.
            for (std::uint64_t hits = ~(((word & lowBits) + lowBits) | word | lowBits); hits != 0;
                 hits &= hits - 1)
                cutAt(at + static_cast<std::size_t>(std::countr_zero(hits)) / 8);
        }
    }
    for (; at < line.size(); ++at) {
        if (line[at] == m_delimiter)
            cutAt(at);
    }
    cutAt(line.size());
    return static_cast<std::size_t>(cell - m_cells.data());
}

std::size_t CellSplitter::splitQuoted(std::string_view line)
{
    m_unquoted.clear();
    m_unquoted.reserve(line.size()); // so that the views into it stay valid
    const std::string_view delimiters = m_delimiter == ' ' ? " \t" : std::string_view(&m_delimiter, 1);
    const std::string_view padding = m_delimiter == '\t' ? " " : " \t";
    std::size_t count = 0;
    for (std::size_t at = 0; at <= line.size();) {
        at = std::min(line.find_first_not_of(padding, at), line.size());
        const std::size_t start = m_unquoted.size();
        if (at < line.size() && line[at] == '"') {
            for (++at; at < line.size(); ++at) {
                if (line[at] == '"' && (++at == line.size() || line[at] != '"'))
                    break;
                m_unquoted += line[at];
            }
        }
        const std::size_t end = std::min(line.find_first_of(delimiters, at), line.size());
        m_unquoted += line.substr(at, end - at);
        m_cells[count++] = std::string_view(m_unquoted).substr(start);
        at = end + 1;
    }
    return count;
}

} // namespace stepscope
