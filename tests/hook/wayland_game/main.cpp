// An SDL game that only waits for vertical sync, until it is ended.

#include <SDL2/SDL.h>
#include <SDL2/SDL_opengl.h>

int main(int /*argc*/, char** /*argv*/)
{
    SDL_Window* window = SDL_CreateWindow("Game", 0, 0, 64, 64, SDL_WINDOW_OPENGL);
    if (window == nullptr || SDL_GL_CreateContext(window) == nullptr)
        return 1;
    SDL_GL_SetSwapInterval(1);
    while (!SDL_QuitRequested()) {
        glClear(GL_COLOR_BUFFER_BIT);
        SDL_GL_SwapWindow(window);
    }
    return 0;
}
