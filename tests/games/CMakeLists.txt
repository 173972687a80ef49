if(STEPSCOPE_BUILD_EXAMPLES)
    # The engines' clients are run by Linux's Godot and Mono.
    stepscope_tests(REAL_CLOCK NOT_ON_WINDOWS tst_clients tst_windows_game LINK stepscope_sources stepscope_analysis Qt6::Network
        NEEDS stepscope stepscope-example-game test-own-loop-game test-planted-game)
endif()

# A game with a loop of its own, which uses only the link.
add_executable(test-own-loop-game own_loop/main.cpp)
target_link_libraries(test-own-loop-game PRIVATE Stepscope::Link)
stepscope_target(test-own-loop-game)

# The consumer project builds it too, against the installed library.
add_executable(test-planted-game consumer/planted.cpp)
target_link_libraries(test-planted-game PRIVATE Stepscope::Link)
stepscope_target(test-planted-game)

if(CMAKE_CROSSCOMPILING)
    return()
endif()
add_test(NAME games/find_package COMMAND ${CMAKE_COMMAND} -DWAY=find_package -P ${CMAKE_CURRENT_BINARY_DIR}/consume.cmake)
add_test(NAME games/fetch_content COMMAND ${CMAKE_COMMAND} -DWAY=fetch_content -P ${CMAKE_CURRENT_BINARY_DIR}/consume.cmake)
configure_file(consume.cmake.in consume.cmake @ONLY)
set_tests_properties(games/find_package games/fetch_content PROPERTIES LABELS packaging)
if(NOT STEPSCOPE_INSTALL)
    set_tests_properties(games/find_package PROPERTIES DISABLED ON)
endif()
