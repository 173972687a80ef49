#include "presets.h"

#include "ui/style/text.h"

namespace stepscope {

std::vector<Preset> presets()
{
    using namespace std::chrono_literals;
    return {
        {Ui::tr("Unity's defaults at 60 FPS"),
         Ui::tr("A 50 Hz step under 60 FPS leaves every sixth frame with no FixedUpdate. In the scene, "
                "the middle square stutters ten times a second."),
         {}},
        {Ui::tr("A naive cap misses its target"),
         Ui::tr("On a 144 Hz display, a naive cap of 60 waits three refreshes for each frame, so FPS sits at "
                "48. Set "
                "the limiter to Exact, and the average is 60."),
         {.settings = {.limiter = LimiterKind::Naive}, .display = {.refreshRate = 144}}},
        {Ui::tr("FixedUpdate runs 0 or 2 times"),
         Ui::tr("The step is almost the same as the frame time, so noise makes frames run 0, 2, 0, 2 "
                "FixedUpdates in "
                "bursts. Turn on steady stepping, and they all run one."),
         {.settings = {.fixedTime = periodOf(59.9)}, .load = {.jitter = 6ms}}},
        {Ui::tr("The spiral of death"),
         Ui::tr("Each 10 ms step costs 15 ms, so every frame needs more steps than the last, until max steps "
                "holds it at 8. Watch dropped time grow, then lengthen fixedTime past 15 ms."),
         {.settings = {.fixedTime = 10ms, .maxSteps = 8}, .load = {.perFixedUpdate = 15ms}}},
        {Ui::tr("One frame a second"),
         Ui::tr("With a 0.2 s step and max delta off, each frame runs five FixedUpdates, then one Update "
                "and one "
                "LateUpdate. The steps keep up with real time, however slow the frames are."),
         {.settings = {.targetFps = 1, .fixedTime = 200ms, .maxDelta = std::nullopt}}},
        {Ui::tr("Vsync fills the queue"),
         Ui::tr("Each frame takes 5 ms of work, but waits behind two others, so latency is 50 ms. Turn on "
                "low latency, and it falls to about 6 ms at the same frame rate."),
         {.settings = {.targetFps = 0, .fixedTime = periodOf(60)},
          .load = {.perUpdate = 2ms},
          .display = {.refreshRate = 60, .sync = SyncMode::Vsync, .queue = 3, .gpuLoad = 3ms}}},
        {Ui::tr("A cap under variable refresh"),
         Ui::tr("At 116 FPS on a 120 Hz display, each frame is shown as soon as it is ready. Set Target FPS "
                "to Uncapped, and the queue fills: latency goes from 5 ms to 25 ms."),
         {.settings = {.targetFps = 116, .fixedTime = periodOf(120)},
          .load = {.perUpdate = 2ms},
          .display = {.refreshRate = 120, .sync = SyncMode::Vrr, .queue = 3, .gpuLoad = 3ms}}},
        {Ui::tr("The GPU is saturated"),
         Ui::tr("The GPU needs 20 ms a frame, and the CPU runs ahead of it, so latency is 60 ms. Turn on low "
                "latency, or cap at 47 FPS, and it falls to about 22 ms."),
         {.settings = {.targetFps = 0},
          .load = {.perUpdate = 2ms},
          .display = {.sync = SyncMode::Off, .queue = 3, .gpuLoad = 20ms}}},
        {Ui::tr("58 FPS on a 60 Hz display"),
         Ui::tr("deltaTime is even, but latency climbs and drops: twice a second, a frame misses its refresh "
                "and the "
                "one before stays on the display. Choose variable refresh, and latency is flat."),
         {.settings = {.targetFps = 58, .fixedTime = periodOf(58)},
          .load = {.perUpdate = 2ms},
          .display = {.refreshRate = 60, .sync = SyncMode::Vsync, .gpuLoad = 3ms}}},
    };
}

} // namespace stepscope
