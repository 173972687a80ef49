#include "shared_lines.h"

#include <algorithm>

namespace stepscope {
namespace {

constexpr std::size_t mostDefinitionBytes = std::size_t(32) << 20U;
constexpr std::size_t mostEventBytes = std::size_t(8) << 20U;

std::size_t bytesOf(std::string_view line)
{
    return sizeof(std::string) + line.size();
}

} // namespace

bool SharedLines::shares(std::string_view verb)
{
    return verb != "counter" && verb != "main";
}

bool SharedLines::add(std::string_view verb, std::string_view line)
{
    if (verb == "zones" || verb == "marker" || verb == "lost") {
        m_eventBytes += bytesOf(m_events.emplace_back(line));
        return true;
    }
    if (m_definitionBytes > mostDefinitionBytes)
        return false;
    m_definitionBytes += bytesOf(m_definitions.emplace_back(line));
    return true;
}

bool SharedLines::isFull() const
{
    return m_eventBytes > mostEventBytes;
}

void SharedLines::forgetOldest()
{
    for (; m_eventBytes > mostEventBytes / 2; m_events.pop_front()) {
        m_eventBytes -= bytesOf(m_events.front());
        ++m_forgotten;
    }
}

std::size_t SharedLines::catchUp(Cursor& cursor, const std::function<void(std::string_view)>& read) const
{
    while (cursor.definitions < m_definitions.size())
        read(m_definitions[cursor.definitions++]);
    const std::size_t missed = m_forgotten - std::min(cursor.events, m_forgotten);
    for (cursor.events += missed; cursor.events < m_forgotten + m_events.size();)
        read(m_events[cursor.events++ - m_forgotten]);
    return missed;
}

} // namespace stepscope
