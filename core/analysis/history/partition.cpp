#include "partition.h"

#include "base/errors.h"
#include "base/median.h"

#include <cmath>
#include <limits>
#include <tuple>

namespace stepscope {

Observation PieceFit::at(double index) const
{
    const double offset = index - middle;
    return {.value = mean + slope * offset, .variance = 1 / weight + slopeVariance * offset * offset};
}

PieceFitter::PieceFitter(std::span<const Observation> observations)
    : m_middle(static_cast<double>(observations.size()) / 2),
      m_origin(medianOf(observations, &Observation::value))
{
    m_sums.reserve(observations.size() + 1);
    for (const Observation& observation : observations) {
        const double weight = 1 / observation.variance;
        const double x = static_cast<double>(m_sums.size() - 1) - m_middle;
        const double y = observation.value - m_origin;
        const Sums before = m_sums.back();
        m_sums.push_back({.one = before.one + weight,
                          .x = before.x + weight * x,
                          .y = before.y + weight * y,
                          .xx = before.xx + weight * x * x,
                          .xy = before.xy + weight * x * y,
                          .yy = before.yy + weight * y * y});
    }
}

PieceFit PieceFitter::fit(Piece piece) const
{
    const Sums& from = m_sums[piece.begin];
    const Sums& to = m_sums[piece.end];
    const double weight = to.one - from.one;
    const double x = (to.x - from.x) / weight;
    const double y = (to.y - from.y) / weight;
    PieceFit fit{.weight = weight,
                 .middle = m_middle + x,
                 .mean = m_origin + y,
                 .misfit = to.yy - from.yy - weight * y * y};
    if (const double spread = to.xx - from.xx - weight * x * x; piece.isSloped && spread > 0) {
        fit.slopeVariance = 1 / spread;
        fit.slope = (to.xy - from.xy - weight * x * y) * fit.slopeVariance;
        fit.misfit -= fit.slope * fit.slope * spread;
    }
    fit.misfit = std::max(fit.misfit, 0.0);
    return fit;
}

std::vector<Piece> PieceFitter::bestPartition(Penalties penalties, const std::stop_token& stop) const
{
    // By how many observations they cover: the least cost, and the last piece of that partition.
    std::vector<double> costs(m_sums.size(), std::numeric_limits<double>::infinity());
    std::vector<Piece> lasts(m_sums.size());
    costs[0] = 0;
    for (std::size_t end = 1; end < m_sums.size(); ++end) {
        throwIfStopped(stop);
        lasts[end] = {.begin = 0, .end = end};
        for (std::size_t begin = 0; begin < end; ++begin) {
            const PieceFit line = fit({.begin = begin, .end = end, .isSloped = end - begin >= shortestSlope});
            const double gain = line.slopeVariance > 0 ? line.slope * line.slope / line.slopeVariance : 0;
            const double cost =
                costs[begin] + penalties.boundary + line.misfit + std::min(gain, penalties.slope);
            if (cost < costs[end]) {
                costs[end] = cost;
                lasts[end] = {.begin = begin, .end = end, .isSloped = gain > penalties.slope};
            }
        }
    }
    std::vector<Piece> pieces;
    for (std::size_t end = m_sums.size() - 1; end > 0; end = lasts[end].begin)
        pieces.push_back(lasts[end]);
    std::ranges::reverse(pieces);
    return pieces;
}

double PieceFitter::rampMisfit(Piece whole, std::size_t from, std::size_t to) const
{
    // The values are regressed on a shape that is 0 up to `from`, and rises by 1 a build up to `to`.
    const Sums& begin = m_sums[whole.begin];
    const Sums& foot = m_sums[from];
    const Sums& top = m_sums[to];
    const Sums& end = m_sums[whole.end];
    const double start = static_cast<double>(from) - m_middle;
    const auto height = static_cast<double>(to - from);
    const double shape = top.x - foot.x - start * (top.one - foot.one) + height * (end.one - top.one);
    const double squares = top.xx - foot.xx - 2 * start * (top.x - foot.x)
        + start * start * (top.one - foot.one) + height * height * (end.one - top.one);
    const double products = top.xy - foot.xy - start * (top.y - foot.y) + height * (end.y - top.y);
    const double weight = end.one - begin.one;
    const double spread = squares - shape * shape / weight;
    return fit(whole).misfit
        - (spread > 0 ? std::pow(products - shape * (end.y - begin.y) / weight, 2) / spread : 0);
}

std::pair<std::vector<Piece>, double> PieceFitter::bestRamp(std::span<const Piece> pieces) const
{
    constexpr std::size_t shortest = shortestSlope - 1;
    constexpr int rounds = 8;
    const Piece whole{.begin = pieces.front().begin, .end = pieces.back().end};
    if (whole.end - whole.begin < shortestSlope)
        return {};
    // Each end is moved to its best place in turn.
    std::size_t from = whole.begin;
    std::size_t to = whole.end - 1;
    double least = rampMisfit(whole, from, to);
    const auto consider = [&](std::size_t foot, std::size_t top) {
        if (const double misfit = rampMisfit(whole, foot, top); misfit < least)
            std::tie(least, from, to) = std::tuple(misfit, foot, top);
    };
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t foot = whole.begin; foot + shortest <= to; ++foot)
            consider(foot, to);
        for (std::size_t top = from + shortest; top < whole.end; ++top)
            consider(from, top);
    }
    std::vector<Piece> ramp{{.begin = whole.begin, .end = from},
                            {.begin = from, .end = to + 1, .isSloped = true, .isJoined = from > whole.begin},
                            {.begin = to + 1, .end = whole.end, .isJoined = true}};
    std::erase_if(ramp, [](const Piece& piece) { return piece.begin == piece.end; });
    return {ramp, least};
}

std::vector<Piece> PieceFitter::withRamps(std::span<const Piece> pieces, Penalties penalties) const
{
    constexpr std::size_t mostStairs = 6;
    struct Choice {
        double cost = 0;
        /// These stand for that many of the given pieces.
        std::vector<Piece> last{};
        std::size_t count = 0;
    };
    std::vector<Choice> best(pieces.size() + 1);
    for (std::size_t end = 1; end <= pieces.size(); ++end) {
        const Piece& piece = pieces[end - 1];
        best[end] = {.cost = best[end - 1].cost + penalties.boundary + fit(piece).misfit
                         + (piece.isSloped ? penalties.slope : 0),
                     .last = {piece},
                     .count = 1};
        for (std::size_t count = 2; count <= std::min(end, mostStairs); ++count) {
            auto [ramp, misfit] = bestRamp(pieces.subspan(end - count, count));
            // Half a slope's penalty favours a step a little, where the two fit alike.
            const double cost =
                best[end - count].cost + 2 * penalties.boundary + misfit + penalties.slope / 2;
            if (!ramp.empty() && cost < best[end].cost)
                best[end] = {.cost = cost, .last = std::move(ramp), .count = count};
        }
    }
    std::vector<Piece> chosen;
    for (std::size_t end = pieces.size(); end > 0; end -= best[end].count)
        chosen.insert(chosen.end(), best[end].last.rbegin(), best[end].last.rend());
    std::ranges::reverse(chosen);
    return chosen;
}

} // namespace stepscope
