#pragma once

namespace stepscope::hook {

/// The process's one object of this type. It is never destroyed, because games draw and present from their
/// own static destructors.
template <typename State>
[[nodiscard]] State& processWide()
{
    static auto& state = *new State;
    return state;
}

} // namespace stepscope::hook
