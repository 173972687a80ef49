#pragma once

#include <stepscope/loop.h>
#include <stepscope/zone.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace stepscope {

struct LinkOptions {
    /// What the inspector calls this game.
    std::string name = "game";
    /// "127.0.0.1:PORT/TOKEN", as the inspector shows it. If empty, the environment variable
    /// STEPSCOPE_LINK is used.
    std::string address{};
    /// The loop that the game runs on, by a name that `stepscope replay --engine` takes, if there is one.
    std::string engine{};
    /// For a loop of your own that has no fixed step and no time scale.
    bool onlyTargetFps = false;
};

/// What a loop of your own knows of one frame, in the terms of `FrameRecord`. What is left empty, or is
/// negative or otherwise impossible, shows as unknown. Later versions add members only at the end.
struct OwnFrame {
    /// The measured time since the previous frame began.
    Duration delta{};
    std::optional<std::int64_t> fixedSteps = std::nullopt;
    /// The delta that the game used, after any clamp and time scale.
    std::optional<Duration> updateDelta = std::nullopt;
    std::optional<double> alpha = std::nullopt;
    std::optional<Duration> dropped = std::nullopt;
    /// What each phase of this frame cost.
    std::optional<Duration> fixedCost = std::nullopt;
    std::optional<Duration> updateCost = std::nullopt;
    std::optional<Duration> lateCost = std::nullopt;
    std::optional<Duration> renderCost = std::nullopt;
    /// When this frame began, which is where `delta` ended. It places zones and counters exactly; without it,
    /// that moment is worked out from the calls to `sync()`.
    std::optional<TimePoint> began = std::nullopt;
    /// The game drew nothing for most of `delta` on purpose, as when it is minimised. That is no slow frame.
    bool idle = false;
};

/// Sends a game's frames and zones to the Stepscope inspector, and brings its settings back.
///
/// Without an address it opens no socket, starts no thread and does nothing. With one, it owns a
/// thread that connects, and connects again if the inspector goes away. `sync()` neither waits for
/// that thread nor allocates: frames that the inspector is too slow for are lost, and it counts them.
///
/// Call it from one thread at a time.
class Link {
public:
    /// A bad address does not throw: the link stays off, and `problem()` says why.
    explicit Link(const LinkOptions& options = {});
    /// Spends up to a quarter of a second on frames that have not been sent yet.
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    [[nodiscard]] bool isConnected() const;
    /// Empty unless the link could not be set up.
    [[nodiscard]] const std::string& problem() const;

    /// A fact to keep with the capture, such as "gpu" or "resolution". The key is one word.
    void describe(std::string_view key, std::string_view text);
    /// Says what the zones of this name are, if they are not plain work.
    void describeZone(std::string_view name, ZoneCategory category);
    /// Call it in the child of a `fork()` that goes on running. It turns the child's copy of the link off.
    void abandonAfterFork() noexcept;

    /// With our loop, call this after each frame. It sends the record, and applies to the loop
    /// whatever the inspector has asked for.
    void sync(Loop& loop, const FrameRecord& record);

    /// With a loop of your own, call this after each frame instead. `settings` holds the target FPS,
    /// the fixed step and the time scale in force; its other members are not used. Returns true if
    /// the inspector has asked for others: they are in `settings`, and in range. Apply those that you
    /// can. What you pass next time is what the inspector shows.
    bool sync(const OwnFrame& frame, LoopSettings& settings);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace stepscope
