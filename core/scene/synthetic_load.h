#pragma once

#include <stepscope/settings.h>

namespace stepscope {

/// Made-up work, to see what real work would do to the loop.
struct SyntheticLoad {
    Duration perFixedUpdate{};
    Duration perUpdate{};
    /// Each frame begins late by a random time up to this.
    Duration jitter{};
    /// Extra work in one Update, every `hitchEvery`. Zero for that is never.
    Duration hitch{};
    Duration hitchEvery{};

    friend bool operator==(const SyntheticLoad&, const SyntheticLoad&) = default;
};

} // namespace stepscope
