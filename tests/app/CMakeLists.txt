stepscope_tests(REAL_CLOCK LINK stepscope_commands NEEDS stepscope test-own-loop-game test-scripted-game)

add_executable(test-scripted-game scripted_game/main.cpp)
target_link_libraries(test-scripted-game PRIVATE Stepscope::Link)
stepscope_target(test-scripted-game)
