#pragma once

#include "world.h"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace example {

/// Every so often, a worker finds the cheapest way to the coin from everywhere. It holds the map's lock while
/// it does, and every frame reads the map. So the game stutters, though no frame does more work.
class Navigation final : public stepscope::Behaviour {
public:
    Navigation(const World& world, stepscope::Duration period);

    void update(const stepscope::FrameTime& time) override;

private:
    struct Order {
        b2Vec2 coin;
        std::vector<b2Vec2> crates;
    };

    void work(const std::stop_token& stop);
    void rebuildMap(const Order& order);

    const World& m_world;
    stepscope::Duration m_period;
    stepscope::Duration m_sinceOrder{};
    /// Guards the order and the map.
    std::mutex m_mutex;
    std::condition_variable_any m_ordered;
    std::optional<Order> m_order;
    std::vector<int> m_costs;
    std::jthread m_worker;
};

} // namespace example
