#pragma once

#include "model/stack_samples.h"

#include <QHash>

#include <map>
#include <span>

namespace stepscope::profiler {

/// Gives each function and each stack its id.
class StackTable {
public:
    struct Call {
        FunctionId function{};
        std::int32_t line = 0;
    };

    [[nodiscard]] const StackTables& tables() const { return m_tables; }
    [[nodiscard]] FunctionId idOf(const SampledFunction& function);
    /// The innermost call comes first. `noStack` past the limit of stacks.
    [[nodiscard]] StackId idOf(std::span<const Call> calls);

private:
    [[nodiscard]] StackId called(StackId caller, Call call);
    /// For code without symbols: its library, and the function by which that was entered.
    [[nodiscard]] FunctionId namedByEntry(FunctionId unnamed, StackId caller);

    StackTables m_tables;
    std::map<SampledFunction, FunctionId> m_functions;
    /// By the caller and the function in one word, and the line.
    QHash<std::pair<std::uint64_t, std::int32_t>, StackId> m_stacks;
};

} // namespace stepscope::profiler
