# Plays wake-ups on a fake clock, for the tests and for the benchmark.
include_guard(GLOBAL)

add_library(stepscope_playback STATIC ${CMAKE_CURRENT_LIST_DIR}/contenders.cpp ${CMAKE_CURRENT_LIST_DIR}/wake_ups.cpp)
target_include_directories(stepscope_playback PUBLIC ${CMAKE_CURRENT_LIST_DIR}/..)
target_compile_definitions(stepscope_playback PRIVATE STEPSCOPE_WAKE_UPS_DIR="${PROJECT_SOURCE_DIR}/tests/data/wake-ups")
target_link_libraries(stepscope_playback PUBLIC Stepscope::Drivers)
stepscope_target(stepscope_playback)
