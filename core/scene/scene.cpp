#include "scene.h"

#include <stepscope/recorder.h>

#include <algorithm>

namespace stepscope {
namespace {

constexpr std::int64_t radius = Scene::bodyRadius * Scene::subunits;
constexpr std::int64_t farRight = Scene::width * Scene::subunits;
constexpr std::int64_t farDown = Scene::arenaHeight * Scene::subunits;
constexpr std::int64_t topSpeed = 700 * Scene::subunits;

void accelerate(Scene::Body& body, std::int64_t x, std::int64_t y)
{
    body.x.speed = std::clamp(body.x.speed + x, -topSpeed, topSpeed);
    body.y.speed = std::clamp(body.y.speed + y, -topSpeed, topSpeed);
}

/// Equal masses swap their speeds along the line between them.
void collide(Scene::Body& a, Scene::Body& b)
{
    const std::int64_t dx = b.x.position - a.x.position;
    const std::int64_t dy = b.y.position - a.y.position;
    const std::int64_t distanceSquared = dx * dx + dy * dy;
    const std::int64_t closing = (a.x.speed - b.x.speed) * dx + (a.y.speed - b.y.speed) * dy;
    if (distanceSquared >= 4 * radius * radius || closing <= 0)
        return;
    const std::int64_t x = closing * dx / distanceSquared;
    const std::int64_t y = closing * dy / distanceSquared;
    accelerate(a, -x, -y);
    accelerate(b, x, y);
}

} // namespace

void Scene::Motion::advance(Duration time, std::int64_t low, std::int64_t high)
{
    // Any longer time ends at a wall too, and this keeps the product in range.
    position += speed * std::min(time, limits::maxFixedTime).count() / std::nano::den;
    if ((position <= low && speed < 0) || (position >= high && speed > 0))
        speed = -speed;
    position = std::clamp(position, low, high);
}

Scene::Scene()
{
    m_world.runner = {.position = 0, .speed = 430 * subunits};
    std::int64_t place = 0;
    for (Body& body : m_world.bodies) {
        ++place;
        body.x = {.position = place * 165 * subunits, .speed = (place * 97 % 300 - 150) * subunits};
        body.y = {.position = (60 + place * 71 % 180) * subunits,
                  .speed = (place * 151 % 240 - 120) * subunits};
    }
    m_previous = m_world;
    m_updateRunner = m_world.runner;
}

void Scene::push(Push click)
{
    m_world.lastPush = click;
    constexpr std::int64_t reach = 260 * subunits;
    for (Body& body : m_world.bodies) {
        const std::int64_t dx = body.x.position - click.x * subunits;
        const std::int64_t dy = body.y.position - click.y * subunits;
        const std::int64_t distance = std::abs(dx) + std::abs(dy) + 1;
        if (distance < reach)
            accelerate(body, 2 * (reach - distance) * dx / distance, 2 * (reach - distance) * dy / distance);
    }
}

void Scene::fixedUpdate(Duration step)
{
    m_previous = m_world;
    m_world.runner.advance(step, 0, farRight);
    auto& bodies = m_world.bodies;
    for (Body& body : bodies) {
        body.x.advance(step, radius, farRight - radius);
        body.y.advance(step, radius, farDown - radius);
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        for (std::size_t j = i + 1; j < bodies.size(); ++j)
            collide(bodies[i], bodies[j]);
    }
}

void Scene::update(Duration delta, double alpha)
{
    m_updateRunner.advance(delta, 0, farRight);
    m_alpha = alpha;
}

std::uint64_t Scene::hash() const
{
    StateHash hash;
    const auto add = [&](const Motion& motion) {
        hash.add(motion.position);
        hash.add(motion.speed);
    };
    hash.add(m_world.lastPush.x);
    hash.add(m_world.lastPush.y);
    add(m_world.runner);
    for (const Body& body : m_world.bodies) {
        add(body.x);
        add(body.y);
    }
    return hash.value();
}

} // namespace stepscope
