#pragma once

#include "analysis/hitches/cause.h"

#include <map>

namespace stepscope {

/// What an average frame spends in each of the game's functions, by its stack samples. A function's own time
/// takes in the libraries that it calls.
struct FunctionTimes {
    /// A function's name, and whether it was waiting. Its work and its waits are two parts.
    using Key = std::pair<std::string, bool>;

    struct Entry {
        Part part;
        /// It is called from several functions, in any frame or thread.
        bool isShared = false;
        /// Its own time, by the library function that it was in, and by line.
        std::map<std::string, Duration> calls{};
        std::map<std::int64_t, Duration> ownLines{};
        /// The part of that in which a driver's thread ran for it, by that thread.
        std::map<std::string, Duration> driverThreads{};
        /// Its whole time, by the function that called it, and by line.
        std::map<std::string, Duration> callers{};
        std::map<std::int64_t, Duration> lines{};
    };

    std::map<Key, Entry> entries{};
    /// By where it waited, the time that the frame's thread waited for a thread that was not found.
    std::map<std::string, Duration> unexplainedWaits{};
    /// Of the frame's thread, and of those that it waited for.
    Duration coreWait{};
    Duration unsampled{};
    Duration unreadSleep{};
    /// How many frames it is of. Zero if none of them had samples.
    std::size_t frames = 0;
    /// As in `StackSamples`.
    Duration period{};

    [[nodiscard]] std::vector<Part> parts() const;
    /// For a mean of `count` runs.
    void add(const FunctionTimes& run, std::int64_t count);

    /// Whether a part of these frames has grown by more than sampling may be off.
    [[nodiscard]] bool isBeyondChance(const Part& part, const FunctionTimes& usual) const;
    /// Gives a part that has grown the line and the call that did. A helper that grew under only one of its
    /// callers gives way to that caller.
    [[nodiscard]] Part narrowed(Part part, const FunctionTimes& usual) const;
};

} // namespace stepscope
