#include "navigation.h"

#include <stepscope/zone.h>

#include <box2d/box2d.h>

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

namespace example {
namespace {

constexpr float cellsPerMetre = 50;
constexpr auto columns = static_cast<std::size_t>(World::width * cellsPerMetre);
constexpr auto rows = static_cast<std::size_t>(World::height * cellsPerMetre);
constexpr int costOfCrate = 50;

std::size_t cellAt(b2Vec2 place)
{
    const auto index = [](float metres, std::size_t count) {
        return std::min(static_cast<std::size_t>(std::max(metres, 0.0F) * cellsPerMetre), count - 1);
    };
    return index(place.y, rows) * columns + index(place.x, columns);
}

} // namespace

Navigation::Navigation(const World& world, stepscope::Duration period)
    : m_world(world),
      m_period(period),
      m_costs(columns * rows),
      m_worker([this](const std::stop_token& stop) { work(stop); })
{}

void Navigation::update(const stepscope::FrameTime& time)
{
    const std::scoped_lock lock(m_mutex);
    stepscope::counter("Cost to the coin", m_costs[cellAt(m_world.ball().body->GetPosition())]);
    m_sinceOrder += time.unscaledDelta;
    if (m_sinceOrder < m_period)
        return;
    m_sinceOrder %= m_period;
    Order order{m_world.coin(), std::vector<b2Vec2>(m_world.crates().size())};
    std::ranges::transform(m_world.crates(), order.crates.begin(),
                           [](const World::Piece& crate) { return crate.body->GetPosition(); });
    m_order = std::move(order);
    m_ordered.notify_one();
}

void Navigation::work(const std::stop_token& stop)
{
    stepscope::nameThread("Pathfinder");
    std::unique_lock lock(m_mutex);
    while (m_ordered.wait(lock, stop, [this] { return m_order.has_value(); })) {
        if (const std::optional<Order> order = std::exchange(m_order, std::nullopt))
            rebuildMap(*order);
    }
}

void Navigation::rebuildMap(const Order& order)
{
    std::vector<int> stepCosts(m_costs.size(), 1);
    for (const b2Vec2 crate : order.crates)
        stepCosts[cellAt(crate)] = costOfCrate;
    std::ranges::fill(m_costs, std::numeric_limits<int>::max());

    using Reached = std::pair<int, std::size_t>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    m_costs[cellAt(order.coin)] = 0;
    for (frontier.emplace(0, cellAt(order.coin)); !frontier.empty();) {
        const auto [cost, cell] = frontier.top();
        frontier.pop();
        const std::size_t left = cell % columns > 0 ? cell - 1 : cell;
        const std::size_t right = cell % columns + 1 < columns ? cell + 1 : cell;
        // A row before the first wraps round to a cell past the last.
        for (const std::size_t next : {cell - columns, cell + columns, left, right}) {
            if (next < m_costs.size() && cost + stepCosts[next] < m_costs[next]) {
                m_costs[next] = cost + stepCosts[next];
                frontier.emplace(m_costs[next], next);
            }
        }
    }
}

} // namespace example
