#pragma once

#include "zones.h"

namespace stepscope {

enum class FunctionId : std::uint32_t {};
enum class StackId : std::uint32_t {};

/// One look at a thread.
struct StackSample {
    Duration time{};
    StackId stack{};
    ZoneTrackId thread{};
    bool isRunning = true;
};

/// A capture's stack samples, as three tables. A stack's or a function's id is its row. A copy is cheap.
struct StackSamples {
    struct Function {
        std::string name;
        std::string file{};
        std::int64_t line = 0;
    };
    /// Its innermost function, and the stack that called it. Stacks so share their outer parts.
    struct Stack {
        FunctionId function{};
        std::optional<StackId> caller = std::nullopt;
    };

    CopyOnWrite<std::vector<Function>> functions;
    CopyOnWrite<std::vector<Stack>> stacks;
    /// In order of time.
    SharedBlocks<StackSample, 1024> samples;
};

} // namespace stepscope
