find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(stepscope-bench ${sources})
target_compile_definitions(stepscope-bench PRIVATE STEPSCOPE_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(stepscope-bench PRIVATE stepscope_ui Qt6::Charts benchmark::benchmark xcb-present xcb)
stepscope_target(stepscope-bench)

# A program of its own, because it replaces the C library's clock.
include(../pacing/playback/playback.cmake)
add_executable(stepscope-bench-playback playback/main.cpp playback/real_sdl.cpp)
target_link_libraries(stepscope-bench-playback PRIVATE stepscope_playback fmt::fmt ${CMAKE_DL_LIBS})
set_target_properties(stepscope-bench-playback PROPERTIES ENABLE_EXPORTS ON)
stepscope_target(stepscope-bench-playback)
add_dependencies(stepscope-bench stepscope-bench-playback)

if(TARGET stepscope_hook)
    include(../hook/game/game.cmake)
    include(../profiler/game/game.cmake)
    add_dependencies(stepscope-bench test-hook-game test-profiled-game)
endif()
