find_package(SDL2 REQUIRED)
find_package(box2d 2.4 REQUIRED)

add_executable(stepscope-example-game
    sdl_game/autosave.cpp sdl_game/main.cpp sdl_game/navigation.cpp sdl_game/screen.cpp sdl_game/world.cpp)
target_link_libraries(stepscope-example-game PRIVATE Stepscope::Loop Stepscope::Link SDL2::SDL2 box2d::box2d)
target_compile_definitions(stepscope-example-game PRIVATE SDL_MAIN_HANDLED)
stepscope_target(stepscope-example-game)
stepscope_unity(stepscope-example-game 0)
