#pragma once

#include "model/stack_samples.h"

#include <unordered_map>

namespace stepscope {

/// The part of a stack that a game's author can act on.
struct OwnStack {
    struct Call {
        FunctionId function{};
        std::int32_t line = 0;
    };

    /// The outermost first. It ends with the game's innermost function. Where that has no name, it ends in
    /// the library that it called. Empty for a driver's thread.
    std::vector<Call> calls{};
    /// The function of a library or of the system that the last of them was in.
    std::optional<FunctionId> entry = std::nullopt;
};

/// Reads each stack once. It borrows the tables, and belongs to one thread.
class StackReader {
public:
    explicit StackReader(const StackTables& tables) : m_tables(tables) {}

    [[nodiscard]] const OwnStack& operator[](StackId id) const;
    /// The name of the last of its calls, or else of its innermost public function. Empty for no stack.
    [[nodiscard]] std::string nameOf(StackId id) const;
    /// The same, but for a wait in `main` the call, which says more.
    [[nodiscard]] std::string nameOfWait(StackId id) const;

private:
    const StackTables& m_tables;
    mutable std::unordered_map<StackId, OwnStack> m_known;
};

} // namespace stepscope
