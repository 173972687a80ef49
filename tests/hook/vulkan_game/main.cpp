// A Vulkan game that knows nothing of Stepscope. Its arguments are KEY=VALUE words:
//   frames=N  side=N
//   hitch=gpu      a heavy draw in every 40th frame, for which it prints "waited FRAME NANOSECONDS"
//   resizes=1      makes its swapchain again in every 25th frame
//   validate=1     runs on the validation layer
//   odd=1          runs on the layer in ../odd_gpu
//   intervals=1    prints each frame's nanoseconds at the end, by its own clock
//   alternate=1    draws even frames in a second window, which has no layer from the environment

#include "../game/options.h"
#include "renderer.h"

#include <iostream>
#include <optional>

int main(int argc, char** argv)
try {
    auto options = optionsOf(argc, argv, {{"frames", "1000000000"}, {"side", "128"}});
    std::vector<const char*> layers;
    if (options.contains("validate"))
        layers.push_back("VK_LAYER_KHRONOS_validation");
    if (options.contains("odd"))
        layers.push_back("VK_LAYER_STEPSCOPE_odd_gpu");
    const auto side = static_cast<unsigned>(std::stoi(options["side"]));
    Renderer renderer(layers);
    renderer.resize(side);
    std::optional<Renderer> plain;
    if (options.contains("alternate")) {
        unsetenv("VK_INSTANCE_LAYERS");
        plain.emplace(layers).resize(side);
    }

    const int frames = std::stoi(options["frames"]);
    const bool hasHitches = options.contains("hitch");
    const bool resizes = options.contains("resizes");
    const bool printsIntervals = options.contains("intervals");
    std::vector<std::chrono::steady_clock::time_point> times;
    for (int frame = 1; frame <= frames; ++frame) {
        if (resizes && frame % 25 == 0)
            renderer.resize(side + static_cast<unsigned>(frame % 50));
        const bool isHeavy = hasHitches && frame % 40 == 0;
        const auto waited = (plain && frame % 2 == 0 ? *plain : renderer).draw(isHeavy ? 8000 : 1);
        if (isHeavy)
            std::cout << "waited " << frame << ' ' << waited.count() << '\n';
        if (printsIntervals)
            times.push_back(std::chrono::steady_clock::now());
    }
    for (std::size_t i = 1; i < times.size(); ++i)
        std::cout << (times[i] - times[i - 1]).count() << '\n';
    std::cout << "queues " << renderer.queueCount() << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
