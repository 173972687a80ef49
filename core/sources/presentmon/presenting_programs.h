#pragma once

#include "present_mon.h"

#include <stepscope/settings.h>

#include <map>

namespace stepscope {

/// Which programs PresentMon's rows have lately been of. It reads no clock.
class PresentingPrograms {
public:
    struct Program {
        std::int64_t processId = 0;
        std::string name;
    };

    void add(std::span<const PresentRow> rows, TimePoint now);
    /// By name, without the compositor and this program.
    [[nodiscard]] std::vector<Program> at(TimePoint now) const;

private:
    struct Seen {
        std::string name;
        TimePoint last;
    };

    std::map<std::int64_t, Seen> m_seen;
};

} // namespace stepscope
