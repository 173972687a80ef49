find_package(ZLIB REQUIRED)
add_executable(test-presentmon stand_in/main.cpp)
target_link_libraries(test-presentmon PRIVATE Qt6::Core ZLIB::ZLIB)
stepscope_target(test-presentmon)

stepscope_tests(REAL_CLOCK WINDOW LINK stepscope_ui NEEDS stepscope test-presentmon)
