#pragma once

#include "launch/hook_session.h"

#include <algorithm>
#include <utility>

namespace stepscope {

/// Joins a run of stack samples into nested calls. Each sample stands until the next.
class CallJoiner {
public:
    /// `functions` has the outermost first.
    void add(TimePoint time, const std::vector<std::string>& functions)
    {
        const auto differs = std::ranges::mismatch(m_open, functions, {}, &StackCall::function);
        const auto shared = static_cast<std::size_t>(differs.in1 - m_open.begin());
        closeDownTo(shared, time);
        for (std::size_t depth = shared; depth < functions.size(); ++depth)
            m_open.push_back({.function = functions[depth], .begin = time + inset(depth)});
    }

    [[nodiscard]] std::vector<StackCall> finish(TimePoint end)
    {
        closeDownTo(0, end);
        return std::exchange(m_closed, {});
    }

private:
    /// Zones nest by their times alone, so a callee is a nanosecond inside its caller at each end.
    static Duration inset(std::size_t depth) { return Duration(static_cast<Duration::rep>(depth)); }

    void closeDownTo(std::size_t depth, TimePoint end)
    {
        for (; m_open.size() > depth; m_open.pop_back()) {
            StackCall& call = m_open.back();
            call.length = end - inset(m_open.size() - 1) - call.begin;
            if (call.length > Duration::zero())
                m_closed.push_back(std::move(call));
        }
    }

    std::vector<StackCall> m_open;
    std::vector<StackCall> m_closed;
};

} // namespace stepscope
