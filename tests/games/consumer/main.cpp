#include <stepscope/link.h>
#include <stepscope/loop.h>
#include <stepscope/recorder.h>

#include <cstdio>

int main()
{
    stepscope::Loop loop({.targetFps = 100});
    stepscope::Link link({.name = "Consumer"});
    stepscope::Recorder<int> recorder;
    loop.onFixedUpdate([&](const stepscope::FrameTime& time) { recorder.checkpoint(time.step, 0); });
    loop.onRender([&](const stepscope::FrameTime& time) {
        if (time.frame == 30)
            loop.stop();
    });
    loop.start();
    while (loop.isRunning())
        link.sync(loop, loop.frame(loop.wait()));
    std::printf("%d steps\n", static_cast<int>(recorder.recording().checkpoints.size()));
    return recorder.recording().checkpoints.empty() ? 1 : 0;
}
