#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace stepscope {

/// Godot 4's delta smoothing: it guesses the display's rate, then rounds deltas to whole refreshes.
class GodotSmoother {
public:
    [[nodiscard]] std::chrono::microseconds smooth(std::chrono::microseconds measured);

private:
    struct Window {
        std::int64_t length = 0;
        std::int64_t count = 0;
        std::int64_t sum = 0;

        /// The mean, each time the window fills.
        [[nodiscard]] std::optional<std::int64_t> add(std::int64_t delta);
    };
    struct Votes {
        std::int64_t same = 0;
        std::int64_t oneUp = 0;
        std::int64_t farUp = 0;
        std::int64_t oneDown = 0;
        std::int64_t farDown = 0;
    };

    void vote(std::int64_t rate);
    [[nodiscard]] std::int64_t changeFor(std::int64_t rate);

    Window m_checkWindow{.length = 64};
    Window m_voteWindow{.length = 60};
    Votes m_votes;
    std::int64_t m_estimate = 0;
    std::int64_t m_period = 16'666;
    std::int64_t m_bank = 0;
    bool m_ready = false;
    bool m_locked = false;
    bool m_nearEstimate = true;
};

} // namespace stepscope
