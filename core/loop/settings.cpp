#include <stepscope/settings.h>

#include <cmath>
#include <stdexcept>

namespace stepscope {

void validate(const LoopSettings& settings)
{
    // Each test is written so that a NaN fails it.
    const auto require = [](bool holds, const char* message) {
        if (!holds)
            throw std::invalid_argument(message);
    };
    const double fps = settings.targetFps;
    require(fps == 0 || (fps >= limits::minTargetFps && fps <= limits::maxTargetFps),
            "target FPS must be 0 (uncapped), or from 0.1 to 10000");
    require(settings.fixedTime >= limits::minFixedTime && settings.fixedTime <= limits::maxFixedTime,
            "the fixed step must be from 0.1 ms to 10 s");
    require(!settings.maxDelta
                || (*settings.maxDelta > Duration::zero() && *settings.maxDelta <= limits::maxDuration),
            "max delta must be off, or above 0 and at most 24 hours");
    require(!settings.maxSteps || *settings.maxSteps >= 1, "max steps must be off, or at least 1");
    require(settings.timeScale >= 0 && settings.timeScale <= limits::maxTimeScale,
            "the time scale must be from 0 to 100");
}

Duration periodOf(double hertz)
{
    const double nanoseconds = 1e9 / hertz;
    if (hertz > 0 && nanoseconds <= static_cast<double>(limits::maxDuration.count()))
        return Duration(std::llround(nanoseconds));
    throw std::invalid_argument("a rate must be positive, with a period of at most 24 hours");
}

} // namespace stepscope
