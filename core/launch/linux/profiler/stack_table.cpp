#include "stack_table.h"

#include "base/strings.h"

#include <ranges>

namespace stepscope::profiler {

FunctionId StackTable::idOf(const SampledFunction& function)
{
    const auto [known, isNew] =
        m_functions.try_emplace(function, static_cast<FunctionId>(m_functions.size()));
    if (isNew)
        m_tables.functions.append({printable(function.name, limits::longestFunctionName),
                                   printable(function.library),
                                   printable(function.file, limits::longestSourcePath), function.line,
                                   function.origin, function.hasSymbol});
    return known->second;
}

StackId StackTable::idOf(std::span<const Call> calls)
{
    StackId stack = noStack;
    for (const Call call : calls | std::views::reverse) {
        stack = called(stack, call);
        if (stack == noStack)
            break;
    }
    return stack;
}

StackId StackTable::called(StackId caller, Call call)
{
    const std::pair key(static_cast<std::uint64_t>(caller) << 32U | static_cast<std::uint64_t>(call.function),
                        call.line);
    if (const auto known = m_stacks.constFind(key); known != m_stacks.constEnd())
        return *known;
    if (m_tables.stacks.size() == limits::maxStacks)
        return noStack;
    if (const SampledFunction& function = m_tables[call.function];
        function.name == function.library && caller != noStack) {
        // Nothing tells one function of such a library from the next.
        if (const SampledFunction& outer = m_tables[m_tables[caller].function];
            !outer.hasSymbol && outer.library == function.library)
            return m_stacks[key] = caller;
        call.function = namedByEntry(call.function, caller);
    }
    m_tables.stacks.append({call.function, caller, call.line});
    return m_stacks[key] = static_cast<StackId>(m_tables.stacks.size() - 1);
}

FunctionId StackTable::namedByEntry(FunctionId unnamed, StackId caller)
{
    SampledFunction function = m_tables[unnamed];
    std::string entry;
    for (; caller != noStack; caller = m_tables[caller].caller) {
        const SampledFunction& outer = m_tables[m_tables[caller].function];
        // The system's code was entered by its outermost function, and a library's by its nearest.
        const bool isBoundary = function.origin == CodeOrigin::System
            ? outer.origin != CodeOrigin::System
            : outer.library != function.library || !entry.empty();
        if (isBoundary && !entry.empty()) {
            function.name += " in " + entry;
            return idOf(function);
        }
        if (isBoundary)
            break;
        entry = outer.hasSymbol && outer.file.empty() ? outer.name : entry;
    }
    return unnamed;
}

} // namespace stepscope::profiler
