#include "grid.h"
#include "kinds.h"

namespace stepscope {
namespace {

constexpr double tickMs = 15.625;
constexpr double tickSlackMs = 1.5;
constexpr double leastShareOnTicks = 0.75;
constexpr double leastShareOfTick = 0.02;
/// A 60 Hz display's refresh is 7 % longer than a tick, and a 65 Hz one's 1.5 % shorter.
constexpr double mostTickError = 0.012;
// One level alone may be a cap of 64 or 32 FPS, or chance, so it must fit closely.
constexpr double loneTickError = 0.002;
constexpr double loneTickSlackMs = 0.6;
constexpr double missedCapShare = 0.98;

} // namespace

void findCoarseTimer(Play& play, Findings& findings)
{
    const std::vector<float> sample = sampleOfTimes(play);
    const Grid grid = Grid::of(sample, tickMs, tickSlackMs);
    if (grid.share() < leastShareOnTicks || grid.error(leastShareOfTick) > mostTickError)
        return;
    const std::vector<int> multiples = grid.multiplesWith(leastShareOfTick);
    const double capMs = play.cap ? 1000 / *play.cap : 0;
    const bool missesCap = play.cap && capMs < missedCapShare * multiples.back() * tickMs;
    if (multiples.size() == 1 && !missesCap
        && (play.cap || grid.error(leastShareOfTick) > loneTickError
            || Grid::of(sample, tickMs, loneTickSlackMs).share() < leastShareOnTicks))
        return;

    Finding finding{.kind = FindingKind::CoarseTimer,
                    .severity = multiples.size() > 1 || missesCap ? Severity::Fault : Severity::Note};
    takeLongMultiples(play, grid, missesCap ? capMs : multiples.front() * tickMs, finding);
    if (finding.frameCount == 0)
        finding.concerns(play.capture, play.range);
    const auto commonest = std::ranges::max_element(grid.shares) - grid.shares.begin();
    finding.set(Figure::SharePct, 100 * grid.share());
    finding.set(Figure::RefreshMs, tickMs);
    finding.set(Figure::TypicalMs, static_cast<double>(commonest + 1) * tickMs);
    findings.push_back(std::move(finding));
}

} // namespace stepscope
