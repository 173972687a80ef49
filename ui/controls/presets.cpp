#include "presets.h"

#include "ui/common/text.h"

namespace stepscope {

std::vector<Preset> presets()
{
    using namespace std::chrono_literals;
    return {
        {Words::tr("Unity's defaults at 60 FPS"),
         Words::tr("A 50 Hz step under 60 FPS leaves every sixth frame with no FixedUpdate. In the scene, "
                   "the runner "
                   "that is not interpolated judders ten times a second."),
         {}},
        {Words::tr("A naive cap misses"),
         Words::tr("On a 144 Hz display, a naive cap of 60 waits three ticks for each frame, so FPS sits at "
                   "48. Set "
                   "the limiter to Exact, and the average is 60."),
         {.settings = {.limiter = LimiterKind::Naive}, .simulatedRefreshRate = 144}},
        {Words::tr("The 0/2 beat"),
         Words::tr(
             "The step all but equals the frame time, so noise makes frames run 0, 2, 0, 2 FixedUpdates in "
             "bursts. Turn on steady stepping, and they all run one."),
         {.settings = {.fixedTime = periodOf(59.9)}, .load = {.jitter = 6ms}}},
        {Words::tr("The spiral of death"),
         Words::tr(
             "Each 10 ms step costs 15 ms, so every frame needs more steps than the last, until max steps "
             "holds it at 8. Watch dropped time grow, then lengthen fixedTime past 15 ms."),
         {.settings = {.fixedTime = 10ms, .maxSteps = 8}, .load = {.perFixedUpdate = 15ms}}},
        {Words::tr("One frame a second"),
         Words::tr("With a 0.2 s step and max delta off, each frame runs five FixedUpdates, then one Update "
                   "and one "
                   "LateUpdate. The steps keep up with real time, however slow the frames are."),
         {.settings = {.targetFps = 1, .fixedTime = 200ms, .maxDelta = std::nullopt}}},
    };
}

} // namespace stepscope
