#include "unwind_rule.h"

#include <algorithm>
#include <cstring>
#include <memory>

#include <dwarf.h>

namespace stepscope::profiler {
namespace {

constexpr std::int64_t wordBytes = 8;

std::optional<UnwindRule::Place> placeOf(const Dwarf_Op& operation)
{
    const auto offset = static_cast<std::int64_t>(operation.number);
    if (operation.atom == DW_OP_call_frame_cfa)
        return UnwindRule::Place();
    if (operation.atom == DW_OP_plus_uconst)
        return UnwindRule::Place{.offset = offset};
    if (operation.atom == DW_OP_bregx && operation.number < StackCopy::instruction)
        return UnwindRule::Place{operation.number, static_cast<std::int64_t>(operation.number2)};
    if (operation.atom >= DW_OP_breg0 && operation.atom <= DW_OP_breg15)
        return UnwindRule::Place{static_cast<std::size_t>(operation.atom - DW_OP_breg0), offset};
    return std::nullopt;
}

} // namespace

std::optional<UnwindRule> UnwindRule::at(Dwarf_CFI* information, std::uint64_t address)
{
    Dwarf_Frame* found = nullptr;
    if (information == nullptr || dwarf_cfi_addrframe(information, address, &found) != 0)
        return std::nullopt;
    const std::unique_ptr<Dwarf_Frame, void (*)(void*)> owner(found, std::free);
    UnwindRule rule;
    dwarf_frame_info(found, nullptr, nullptr, &rule.isSignal);
    Dwarf_Op* operations = nullptr;
    std::size_t count = 0;
    const auto frame =
        dwarf_frame_cfa(found, &operations, &count) == 0 && count > 0 ? placeOf(*operations) : std::nullopt;
    // A stub of the linkage table has a longer one, whose start is right once the symbol has been bound.
    const bool isStub = count > 2 && operations[1].atom == DW_OP_breg16;
    rule.isFrameInMemory = count == 2 && operations[1].atom == DW_OP_deref;
    if (!frame || !frame->base || (count > 1 && !isStub && !rule.isFrameInMemory))
        return std::nullopt;
    rule.frame = *frame;

    for (std::size_t number = 0; number <= StackCopy::instruction; ++number) {
        std::array<Dwarf_Op, 3> room{};
        if (dwarf_frame_register(found, static_cast<int>(number), room.data(), &operations, &count) != 0)
            return std::nullopt;
        const auto place = count == 1 || count == 2 ? placeOf(operations[count - 1]) : std::nullopt;
        if (place && number != StackCopy::stackPointer)
            rule.saved.emplace_back(number, *place);
        rule.isOutermost = count == 0;
    }
    const bool findsCaller = !rule.saved.empty() && rule.saved.back().first == StackCopy::instruction;
    return findsCaller || rule.isOutermost ? std::optional(rule) : std::nullopt;
}

const UnwindRule& UnwindRule::byFramePointer()
{
    static const UnwindRule rule{.frame = {StackCopy::framePointer, 2 * wordBytes},
                                 .saved = {{StackCopy::framePointer, {.offset = -2 * wordBytes}},
                                           {StackCopy::instruction, {.offset = -wordBytes}}}};
    return rule;
}

void UnwindRule::measureFrame(std::span<const std::uint8_t> code)
{
    for (const auto& [number, place] : saved)
        leastFrameBytes = std::max(leastFrameBytes, -place.offset);
    // "sub rsp, n" has an operand of one byte or of four, and GCC writes 128 as "add rsp, -128".
    for (; code.size() >= 4; code = code.subspan(1)) {
        const auto startsWith = [&](std::initializer_list<std::uint8_t> bytes) {
            return std::ranges::equal(bytes, code.first(bytes.size()));
        };
        std::int32_t size = 0;
        if (startsWith({0x48, 0x81, 0xec}) && code.size() >= 3 + sizeof(size))
            std::memcpy(&size, &code[3], sizeof(size));
        else if (startsWith({0x48, 0x83, 0xec}) || startsWith({0x48, 0x83, 0xc4, 0x80}))
            size = code[3];
        leastFrameBytes += size;
        // A large frame is made a page at a time.
        if (size != 0 && size != 4096)
            return;
    }
}

bool endsWithCall(std::span<const std::uint8_t> code)
{
    const auto isIndirectCallOf = [&](std::size_t length) {
        return code.size() >= length && code[code.size() - length] == 0xff
            && (code[code.size() - length + 1] & 0x38U) == 0x10;
    };
    return (code.size() >= 5 && code[code.size() - 5] == 0xe8)
        || std::ranges::any_of(std::array<std::size_t, 5>{2, 3, 4, 6, 7}, isIndirectCallOf);
}

} // namespace stepscope::profiler
