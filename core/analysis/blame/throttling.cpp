#include "throttling.h"

#include "contrast.h"

namespace stepscope {
namespace {

constexpr double hotCelsius = 78;
constexpr double leastWarming = 1.05;
constexpr double fallenClock = 0.9;

} // namespace

std::optional<Clue> throttlingClue(const Blamer& blamer, std::span<const std::size_t> slow,
                                   std::span<const std::size_t> usual)
{
    const Capture& capture = blamer.capture();
    const auto clueOf = [&](SeriesId id) {
        return Clue{Clue::Kind::OddSeries, averageOf(capture, id, slow, Average::Median),
                    averageOf(capture, id, usual, Average::Median), capture.series[id]};
    };
    for (const SeriesId id : {series::cpuTemperature.id, series::gpuTemperature.id}) {
        if (Clue heat = clueOf(id); heat.value >= hotCelsius && heat.value > leastWarming * heat.usual)
            return heat;
    }
    // A part that has little to do lowers its clock by itself, so only a busy GPU's counts.
    const auto load = blamer.gpuLoad();
    Clue clock = clueOf(series::gpuClock);
    if (load && clueOf(*load).value >= 100 * saturatedGpu && clock.value < fallenClock * clock.usual)
        return clock;
    return std::nullopt;
}

} // namespace stepscope
