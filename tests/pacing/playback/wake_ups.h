#pragma once

#include <stepscope/settings.h>

#include <functional>
#include <random>
#include <string>
#include <vector>

namespace stepscope::playback {

struct Sleep {
    /// Since the playback began.
    Duration began{};
    Duration length{};
    /// Since the previous sleep. A busy scheduler makes a thread wait longer after it has spun.
    Duration spunBefore{};
};

/// How late a sleep ends.
using Lateness = std::function<Duration(const Sleep& sleep, std::mt19937_64& random)>;

struct WakeUps {
    std::string name;
    Lateness lateness;
};

/// A file of tests/data/wake-ups, played round and round. A sleep is as late as the most alike of
/// those recorded, drawn from the next fifth of a second. Throws std::runtime_error if it is unreadable.
[[nodiscard]] WakeUps recorded(const std::string& name);

/// Every recording of a spell, and then the kinds of spell that are made up.
[[nodiscard]] std::vector<WakeUps> spells();

} // namespace stepscope::playback
