#include "display_options.h"

#include <stdexcept>
#include <string>

namespace stepscope {

DisplaySetup DisplayOptions::setup() const
{
    const DisplaySetup display{.sync = sync.value_or(refreshRate ? SyncMode::Vsync : SyncMode::Off),
                               .refreshRate = refreshRate.value_or(0),
                               .queue = queue.value_or(DisplaySetup().queue)};
    if (display.sync != SyncMode::Off && !refreshRate)
        throw std::invalid_argument(std::string(wordFor(display.sync)) + " needs the display's refresh rate");
    if (refreshRate
        && !(refreshRate >= limits::minModelledRefreshRate && refreshRate <= limits::maxTargetFps))
        throw std::invalid_argument("a modelled display's refresh rate must be from 1 to 10000 Hz");
    if (display.queue < 1 || display.queue > limits::maxQueue)
        throw std::invalid_argument("the queue must hold from 1 to 8 frames");
    if (gpuLoad && (gpuLoad < Duration::zero() || gpuLoad > limits::maxGpuLoad))
        throw std::invalid_argument("the GPU load must be from 0 to 1 s");
    return display;
}

DisplayOptions DisplayOptions::completedFrom(const DisplayOptions& others) const
{
    return {.refreshRate = refreshRate ? refreshRate : others.refreshRate,
            .sync = sync ? sync : others.sync,
            .queue = queue ? queue : others.queue,
            .gpuLoad = gpuLoad ? gpuLoad : others.gpuLoad};
}

} // namespace stepscope
