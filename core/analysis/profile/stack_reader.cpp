#include "stack_reader.h"

namespace stepscope {

const OwnStack& StackReader::operator[](StackId id) const
{
    const auto [known, isNew] = m_known.try_emplace(id);
    OwnStack& own = known->second;
    if (!isNew)
        return own;
    std::vector<OwnStack::Call> calls;
    for (; id != noStack; id = m_tables[id].caller)
        calls.push_back({m_tables[id].function, m_tables[id].line});
    const auto about = [this](const OwnStack::Call& call) -> const SampledFunction& {
        return m_tables[call.function];
    };
    const auto innermost = [&](auto isWanted) { return std::ranges::find_if(calls, isWanted, about); };

    auto last = innermost([](const SampledFunction& one) { return one.origin == CodeOrigin::Game; });
    // A stripped program may export `main`, and an engine's does nothing but call the engine.
    if (last == calls.end() || !about(*last).hasSymbol
        || (about(*last).name == "main" && about(*last).file.empty()))
        last = innermost([](const SampledFunction& one) { return one.origin != CodeOrigin::System; });
    if (last == calls.end())
        return own;
    // A library's nameless code counts as the function by which it was entered.
    if (about(*last).origin == CodeOrigin::Library && !about(*last).hasSymbol && last + 1 != calls.end()
        && about(last[1]).library == about(*last).library)
        ++last;
    const auto entry =
        std::find_if(std::reverse_iterator(last), calls.rend(), [&](const OwnStack::Call& call) {
            return about(call).hasSymbol && about(call).library != "kernel";
        });
    if (entry != calls.rend() && !about(*last).hasSymbol)
        own.calls.push_back(*entry);
    else if (entry != calls.rend())
        own.entry = entry->function;
    std::copy_if(last, calls.end(), std::back_inserter(own.calls),
                 [&](const OwnStack::Call& call) { return about(call).origin != CodeOrigin::System; });
    std::ranges::reverse(own.calls);
    return own;
}

std::string StackReader::nameOf(StackId id) const
{
    if (id == noStack)
        return {};
    const OwnStack& own = (*this)[id];
    if (!own.calls.empty())
        return m_tables[own.calls.back().function].name;
    while (m_tables[m_tables[id].function].name.starts_with('_') && m_tables[id].caller != noStack)
        id = m_tables[id].caller;
    return m_tables[m_tables[id].function].name;
}

std::string StackReader::nameOfWait(StackId id) const
{
    const std::string name = nameOf(id);
    const std::optional<FunctionId> entry = (*this)[id].entry;
    return name == "main" && entry ? m_tables[*entry].name : name;
}

} // namespace stepscope
