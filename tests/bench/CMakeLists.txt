find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(stepscope-bench ${sources})
target_compile_definitions(stepscope-bench PRIVATE STEPSCOPE_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(stepscope-bench PRIVATE stepscope_ui Qt6::Charts benchmark::benchmark xcb-present xcb)
stepscope_target(stepscope-bench)

if(TARGET stepscope_hook)
    include(../hook/game/game.cmake)
    include(../profiler/game/game.cmake)
    add_dependencies(stepscope-bench test-hook-game test-profiled-game)
endif()
