#pragma once

#include "events.h"

#include <elfutils/libdw.h>

#include <span>

namespace stepscope::profiler {

/// How to find the caller's registers at one address. It is worked out once, because libdw's own unwinding
/// reads the call frame information afresh for every frame.
struct UnwindRule {
    /// A register's value and an offset. Without a register, the frame's address stands in for it.
    struct Place {
        std::optional<std::size_t> base = std::nullopt;
        std::int64_t offset = 0;
    };

    /// The frame's address, which is the caller's stack pointer.
    Place frame{};
    bool isFrameInMemory = false;
    /// Where each of the caller's registers is kept, if it has changed.
    std::vector<std::pair<std::size_t, Place>> saved{};
    /// There is no caller.
    bool isOutermost = false;
    /// The caller was interrupted by a signal, and made no call.
    bool isSignal = false;
    /// For a frame that is found by the frame pointer: how far above the stack pointer it lies at least.
    std::int64_t leastFrameBytes = 0;

    /// Empty if there is no rule, or one that is not understood.
    [[nodiscard]] static std::optional<UnwindRule> at(Dwarf_CFI* information, std::uint64_t address);
    /// For code that has no rules, and is hoped to keep a frame pointer.
    [[nodiscard]] static const UnwindRule& byFramePointer();

    /// Sets `leastFrameBytes` from the function's first instructions.
    void measureFrame(std::span<const std::uint8_t> code);
};

/// Whether these bytes, which come just before some address, may be a call.
[[nodiscard]] bool endsWithCall(std::span<const std::uint8_t> code);

} // namespace stepscope::profiler
