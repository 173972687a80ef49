# The benchmarks use it too.
if(NOT TARGET test-profiled-game)
    file(GLOB sources ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
    add_executable(test-profiled-game ${sources})
    target_link_libraries(test-profiled-game PRIVATE GL X11 vulkan Stepscope::Link)
    # A sleeping thread's frame pointer is not known, so that is the harder kind of build.
    target_compile_options(test-profiled-game PRIVATE -g -fno-omit-frame-pointer -fno-optimize-sibling-calls)
    stepscope_target(test-profiled-game)
endif()
