if(NOT TARGET stepscope_hook OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" OR NOT STEPSCOPE_BUILD_EXAMPLES)
    return()
endif()

include(game/game.cmake)
stepscope_tests(REAL_CLOCK WINDOW LINK stepscope_ui LABELS packaging NEEDS stepscope test-profiled-game)
