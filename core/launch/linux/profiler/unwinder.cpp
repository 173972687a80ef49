#include "unwinder.h"

#include <cstring>

namespace stepscope::profiler {
namespace {

class Unwinding {
public:
    Unwinding(const StackCopy& stack, AddressSpace& code, StackTable& table)
        : m_stack(stack), m_code(code), m_table(table), m_registers(stack.registers)
    {}

    Unwound collect(std::vector<StackTable::Call>& calls)
    {
        const CodeSite* site = m_code.siteAt(m_registers[StackCopy::instruction].value_or(0));
        // There must be room for an import, and for the call that says that there are more.
        while (site != nullptr && calls.size() + site->calls.size() + 1 < limits::maxStackDepth) {
            calls.insert(calls.end(), site->calls.rbegin(), site->calls.rend());
            const UnwindRule& rule = site->rule ? *site->rule : UnwindRule::byFramePointer();
            if (rule.isOutermost)
                return Unwound::ToStart;
            const bool isNamed = !site->calls.empty();
            site = stepOut(rule);
            if (site != nullptr && isNamed && !site->import.empty())
                addImport(site->import, calls);
        }
        const auto address = m_registers[StackCopy::instruction];
        return address && m_code.siteAt(*address) == nullptr ? Unwound::ToUnmappedCode : Unwound::Partly;
    }

private:
    void addImport(const std::string& name, std::vector<StackTable::Call>& calls)
    {
        // A wrapper of the system's may have passed straight on to the game's own code.
        const SampledFunction& callee = m_table.tables()[calls.back().function];
        if (callee.name != name && (callee.origin != CodeOrigin::Game || !callee.hasSymbol))
            calls.push_back(
                {m_table.idOf({.name = name, .library = callee.library, .origin = callee.origin})});
    }

    [[nodiscard]] std::optional<std::uint64_t> wordAt(std::optional<std::uint64_t> address) const
    {
        std::uint64_t word = 0;
        const std::uint64_t offset =
            address.value_or(0) - m_stack.registers[StackCopy::stackPointer].value_or(0);
        if (!address || offset >= m_stack.bytes.size() || m_stack.bytes.size() - offset < sizeof(word))
            return std::nullopt;
        std::memcpy(&word, &m_stack.bytes[offset], sizeof(word));
        return word;
    }

    [[nodiscard]] std::optional<std::uint64_t> addressOf(UnwindRule::Place place, std::uint64_t frame) const
    {
        const auto base = place.base ? m_registers[*place.base] : frame;
        return base ? std::optional(*base + static_cast<std::uint64_t>(place.offset)) : std::nullopt;
    }

    /// A return address lies just after its call.
    [[nodiscard]] const CodeSite* callBefore(std::optional<std::uint64_t> address)
    {
        const CodeSite* site = address ? m_code.siteAt(*address - 1) : nullptr;
        return site != nullptr && (site->mayEndCall || (site->rule && site->rule->isSignal)) ? site : nullptr;
    }

    /// A sleeping thread's frame pointer is not known. The frame lies as far up as the function's first
    /// instructions made room for, or a few arguments further.
    [[nodiscard]] std::optional<std::uint64_t> findFrame(const UnwindRule& rule)
    {
        constexpr std::uint64_t mostArguments = 8;
        const auto least = addressOf({StackCopy::stackPointer, rule.leastFrameBytes}, 0);
        for (std::uint64_t words = 0; least && rule.leastFrameBytes > 0 && words <= mostArguments; ++words) {
            const std::uint64_t frame = *least + words * sizeof(std::uint64_t);
            if (callBefore(wordAt(frame - sizeof(std::uint64_t))) != nullptr)
                return frame;
        }
        return std::nullopt;
    }

    /// Returns the caller, or null.
    [[nodiscard]] const CodeSite* stepOut(const UnwindRule& rule)
    {
        std::optional<std::uint64_t> frame = addressOf(rule.frame, 0);
        if (rule.isFrameInMemory)
            frame = wordAt(frame);
        else if (!frame)
            frame = findFrame(rule);
        if (!frame || frame <= m_registers[StackCopy::stackPointer])
            return nullptr;
        StackCopy::Registers caller = m_registers;
        for (const auto& [number, place] : rule.saved) {
            // On its way out, a function has restored what lies below the stack pointer.
            const auto address = addressOf(place, *frame);
            if (!address || address >= m_stack.registers[StackCopy::stackPointer]
                || number == StackCopy::instruction)
                caller[number] = wordAt(address);
        }
        caller[StackCopy::stackPointer] = frame;
        m_registers = caller;
        const auto address = caller[StackCopy::instruction];
        return rule.isSignal && address ? m_code.siteAt(*address) : callBefore(address);
    }

    const StackCopy& m_stack;
    AddressSpace& m_code;
    StackTable& m_table;
    StackCopy::Registers m_registers;
};

} // namespace

Unwound unwind(const StackCopy& stack, AddressSpace& code, StackTable& table,
               std::vector<StackTable::Call>& calls)
{
    const Unwound reach = Unwinding(stack, code, table).collect(calls);
    if (reach != Unwound::ToStart)
        calls.push_back(
            {table.idOf({.name = "(unknown callers)", .origin = CodeOrigin::System, .hasSymbol = false})});
    return reach;
}

} // namespace stepscope::profiler
