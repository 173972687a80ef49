// A linked game that runs at 30 FPS until it is tuned, and ends with its link. Each step has a zone, and so
// has each of its short-lived threads, of which there are soon more than there are buffers for zones.

#include <stepscope/link.h>
#include <stepscope/zone.h>

#include <thread>

int main()
{
    using namespace stepscope;
    using namespace std::chrono_literals;
    Loop loop({.targetFps = 30});
    Link link({.name = "Windows game"});
    loop.onFixedUpdate([](const FrameTime&) { STEPSCOPE_ZONE("Physics"); });
    loop.onUpdate([](const FrameTime&) {
        for (int job = 0; job < 10; ++job)
            std::thread([] { STEPSCOPE_ZONE("Job"); }).join();
    });
    for (int tries = 0; !link.isConnected() && tries < 3000; ++tries)
        std::this_thread::sleep_for(10ms);
    for (loop.start(); link.isConnected();)
        link.sync(loop, loop.frame(loop.wait()));
}
