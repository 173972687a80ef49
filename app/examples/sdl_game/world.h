#pragma once

#include <stepscope/loop.h>

#include <box2d/b2_world.h>

#include <vector>

namespace example {

/// A ball that the player pushes through a heap of crates, to reach a coin. Lengths are in metres,
/// and y points up.
class World final : public stepscope::Behaviour {
public:
    static constexpr float width = 32;
    static constexpr float height = 18;
    static constexpr float ballRadius = 1;
    static constexpr float coinRadius = 0.5F;
    static constexpr int mostCrates = 50'000;

    /// A body, and where it was before the newest step.
    struct Piece {
        b2Body* body = nullptr;
        b2Vec2 previousPosition{0, 0};
        float previousAngle = 0;

        [[nodiscard]] b2Transform blended(float alpha) const;
    };

    explicit World(int crateCount);

    /// Starts again with this many crates. The more there are, the smaller they are.
    void refill(int crateCount);
    /// Each part is from -1 to 1. It acts in every step until it is changed.
    void steer(b2Vec2 direction) { m_steering = direction; }
    void fixedUpdate(const stepscope::FrameTime& time) override;

    [[nodiscard]] const Piece& ball() const { return m_ball; }
    [[nodiscard]] const std::vector<Piece>& crates() const { return m_crates; }
    [[nodiscard]] int crateCount() const { return static_cast<int>(m_crates.size()); }
    [[nodiscard]] float crateHalfSide() const { return m_crateHalfSide; }
    [[nodiscard]] b2Vec2 coin() const;
    [[nodiscard]] int score() const { return m_score; }

private:
    Piece addPiece(const b2Shape& shape, b2Vec2 position, float density);

    b2World m_physics{{0, -10}};
    Piece m_ball;
    std::vector<Piece> m_crates;
    float m_crateHalfSide = 0;
    b2Vec2 m_steering{0, 0};
    int m_score = 0;
};

} // namespace example
