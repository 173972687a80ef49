#pragma once

#include "world.h"

#include <memory>
#include <string>

struct SDL_Renderer;
struct SDL_Window;

namespace example {

/// The game's window. It draws the world between its last two steps, and never waits for the display.
class Screen final : public stepscope::Behaviour {
public:
    /// Throws std::runtime_error with SDL's reason.
    explicit Screen(const World& world);

    void lateUpdate(const stepscope::FrameTime& time) override;
    void render(const stepscope::FrameTime& time) override;

private:
    void outline(const b2Transform& place, float radius, int corners);

    const World& m_world;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> m_window;
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> m_renderer;
    std::string m_title;
};

} // namespace example
