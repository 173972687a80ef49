#include "presenting_programs.h"

#include "base/strings.h"

#include <QCoreApplication>

namespace stepscope {
namespace {

/// Rows come in bursts, a second or two apart.
constexpr std::chrono::seconds longestSilence{4};

} // namespace

void PresentingPrograms::add(std::span<const PresentRow> rows, TimePoint now)
{
    std::erase_if(m_seen, [&](const auto& seen) { return now - seen.second.last > longestSilence; });
    for (const PresentRow& row : rows) {
        Seen& seen = m_seen[row.processId];
        if (seen.name.empty())
            seen.name = row.programName();
        seen.last = now;
    }
}

std::vector<PresentingPrograms::Program> PresentingPrograms::at(TimePoint now) const
{
    std::vector<Program> programs;
    for (const auto& [id, seen] : m_seen) {
        if (now - seen.last <= longestSilence && id != QCoreApplication::applicationPid()
            && !equalIgnoringCase(seen.name, "dwm.exe"))
            programs.push_back({.processId = id, .name = seen.name});
    }
    std::ranges::stable_sort(programs, {}, [](const Program& program) { return lowered(program.name); });
    return programs;
}

} // namespace stepscope
