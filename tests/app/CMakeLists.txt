stepscope_tests(REAL_CLOCK NEEDS stepscope test-scripted-game)

add_executable(test-scripted-game scripted_game/main.cpp)
target_link_libraries(test-scripted-game PRIVATE Stepscope::Link)
stepscope_target(test-scripted-game)
