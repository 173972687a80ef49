// A small SDL2 and Box2D game on Stepscope's loop. To inspect it:
//     stepscope attach -- stepscope-example-game --bodies 500

#include "autosave.h"
#include "navigation.h"
#include "screen.h"
#include "world.h"

#include <stepscope/link.h>
#include <stepscope/zone.h>

#include <SDL.h>

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <stdexcept>
#include <string_view>

namespace example {
namespace {

constexpr const char* usage =
    "Usage: stepscope-example-game [--bodies N] [--frames N] [--autosave SECONDS] [--replan SECONDS]\n"
    "Arrows steer the ball to the coin. + and - double and halve the crates.\n";

struct Options {
    int bodies = 100;
    /// 0 runs until the player quits.
    int frames = 0;
    /// 0 never saves.
    std::chrono::seconds autosave{};
    /// 0 never looks for a way to the coin.
    std::chrono::seconds replan{};
};

int readCount(std::string_view option, std::string_view text, int most)
{
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || end != text.data() + text.size() || count < 0 || count > most)
        throw std::invalid_argument(std::string(option) + " needs a whole number from 0 to "
                                    + std::to_string(most));
    return count;
}

Options readOptions(int argc, char** argv)
{
    Options options;
    for (int i = 1; i < argc; i += 2) {
        const std::string_view option = argv[i];
        const std::string_view value = i + 1 < argc ? argv[i + 1] : "";
        if (option == "--bodies")
            options.bodies = readCount(option, value, World::mostCrates);
        else if (option == "--frames")
            options.frames = readCount(option, value, std::numeric_limits<int>::max());
        else if (option == "--autosave")
            options.autosave = std::chrono::seconds(readCount(option, value, 3600));
        else if (option == "--replan")
            options.replan = std::chrono::seconds(readCount(option, value, 3600));
        else
            throw std::invalid_argument("unknown option " + std::string(option) + "; see --help");
    }
    return options;
}

/// Returns false when the player quits.
bool readInput(World& world)
{
    STEPSCOPE_ZONE("Input");
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const SDL_Keycode key =
            event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDLK_UNKNOWN;
        if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
            return false;
        if (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS)
            world.refill(std::max(2 * world.crateCount(), 1));
        else if (key == SDLK_MINUS || key == SDLK_KP_MINUS)
            world.refill(world.crateCount() / 2);
    }
    const Uint8* held = SDL_GetKeyboardState(nullptr);
    world.steer({static_cast<float>(held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]),
                 static_cast<float>(held[SDL_SCANCODE_UP] - held[SDL_SCANCODE_DOWN])});
    return true;
}

void play(const Options& options)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        throw std::runtime_error(SDL_GetError());
    std::atexit(SDL_Quit);

    // Box2D's world takes 100 KB. On the stack, it would hide this function's callers from a sampler.
    const auto ownWorld = std::make_unique<World>(options.bodies);
    World& world = *ownWorld;
    Screen screen(world);
    Autosave autosave(world, options.autosave);
    std::optional<Navigation> navigation;
    stepscope::Loop loop;
    loop.add(world);
    loop.add(screen);
    if (options.autosave.count() > 0)
        loop.add(autosave);
    if (options.replan.count() > 0)
        loop.add(navigation.emplace(world, options.replan));
    stepscope::Link link({.name = "Example game", .engine = "stepscope"});
    if (!link.problem().empty())
        std::fprintf(stderr, "stepscope-example-game: %s\n", link.problem().c_str());

    loop.start();
    while (loop.isRunning()) {
        const stepscope::TimePoint now = loop.wait();
        if (!readInput(world))
            break;
        const stepscope::FrameRecord record = loop.frame(now);
        link.sync(loop, record);
        if (record.frame == options.frames)
            loop.stop();
    }
}

} // namespace
} // namespace example

int main(int argc, char** argv)
{
    try {
        if (argc == 2 && std::string_view(argv[1]) == "--help")
            std::fputs(example::usage, stdout);
        else
            example::play(example::readOptions(argc, argv));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "stepscope-example-game: %s\n", error.what());
        return 2;
    }
}
