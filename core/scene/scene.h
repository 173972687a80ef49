#pragma once

#include <stepscope/settings.h>

#include <array>

namespace stepscope {

/// A click in the arena, in whole scene units.
struct Push {
    std::int32_t x = 0;
    std::int32_t y = 0;
};

/// The built-in game, as a plain value. It is all integers, so it replays exactly on any machine.
/// Recordings hold its hashes: a change to its rules breaks `stepscope verify` of every older one.
class Scene {
public:
    /// Positions are in thousandths of a unit.
    static constexpr std::int64_t subunits = 1000;
    static constexpr std::int32_t width = 1000;
    static constexpr std::int32_t arenaHeight = 300;
    static constexpr std::int32_t bodyRadius = 36;

    /// Something that moves along one axis, and stops at a wall before it turns. That loses a part
    /// of a step, so where it is depends on the size of the steps, as in most games.
    struct Motion {
        std::int64_t position = 0;
        std::int64_t speed = 0;

        void advance(Duration time, std::int64_t low, std::int64_t high);
    };
    struct Body {
        Motion x;
        Motion y;
    };
    /// All that FixedUpdate owns.
    struct World {
        Motion runner;
        std::array<Body, 5> bodies;
        /// Where the last push fell, so that one which moves no body still changes the hash.
        Push lastPush;
    };

    Scene();

    void push(Push click);
    void fixedUpdate(Duration step);
    void update(Duration delta, double alpha);

    /// Of the world only. What Update moves cannot be replayed.
    [[nodiscard]] std::uint64_t hash() const;

    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] const World& previousWorld() const { return m_previous; }
    [[nodiscard]] const Motion& updateRunner() const { return m_updateRunner; }
    [[nodiscard]] double alpha() const { return m_alpha; }

private:
    World m_world;
    World m_previous;
    Motion m_updateRunner;
    double m_alpha = 0;
};

} // namespace stepscope
