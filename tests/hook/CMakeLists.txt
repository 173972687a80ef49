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

# Not under the sanitizers, whose link library cannot be preloaded into a game that lacks them.
if(STEPSCOPE_BUILD_EXAMPLES)
    stepscope_tests(REAL_CLOCK WINDOW LINK stepscope_ui LABELS packaging
        NEEDS stepscope stepscope-example-game test-hook-game test-hook-no-gl test-hook-overlay)
    target_compile_definitions(test_hook PRIVATE STEPSCOPE_CMAKE="${CMAKE_COMMAND}")
endif()
