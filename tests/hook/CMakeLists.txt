if(NOT TARGET stepscope_hook)
    return()
endif()

include(game/game.cmake)
add_executable(test-hook-no-gl no_gl/main.cpp)
target_link_libraries(test-hook-no-gl PRIVATE ${CMAKE_DL_LIBS})
stepscope_target(test-hook-no-gl)
add_library(test-hook-overlay MODULE overlay/overlay.cpp)
target_link_libraries(test-hook-overlay PRIVATE ${CMAKE_DL_LIBS})
stepscope_target(test-hook-overlay)
set_target_properties(test-hook-overlay PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_library(test-hook-odd-gpu MODULE odd_gpu/layer.cpp)
stepscope_target(test-hook-odd-gpu)
set_target_properties(test-hook-odd-gpu PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/odd_gpu)
configure_file(odd_gpu/layer.json ${PROJECT_BINARY_DIR}/bin/odd_gpu/layer.json COPYONLY)
add_executable(test-hook-wayland-game wayland_game/main.cpp)
target_link_libraries(test-hook-wayland-game PRIVATE SDL2 GL)
stepscope_target(test-hook-wayland-game)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_custom_command(TARGET test-hook-no-gl POST_BUILD COMMAND ${CMAKE_CXX_COMPILER} -m32 -nostdlib -static
        ${CMAKE_CURRENT_SOURCE_DIR}/helper32/main.s -o ${PROJECT_BINARY_DIR}/bin/test-hook-helper32)
endif()

# Not under the sanitizers, whose link library cannot be preloaded into a game that lacks them.
if(STEPSCOPE_BUILD_EXAMPLES)
    stepscope_tests(REAL_CLOCK WINDOW LINK stepscope_ui LABELS packaging
        NEEDS stepscope stepscope-example-game test-hook-game test-hook-no-gl test-hook-overlay
            test-hook-odd-gpu test-hook-wayland-game)
    set(hook ${PROJECT_SOURCE_DIR}/core/clients/hook)
    target_sources(test_hook PRIVATE ${hook}/gpu_timeline.cpp ${hook}/thread_times.cpp ${hook}/time_split.cpp)
    target_compile_definitions(test_hook PRIVATE STEPSCOPE_CMAKE="${CMAKE_COMMAND}")
endif()
