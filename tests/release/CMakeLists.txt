# What each release promised to programs and scripts. These files are frozen: a change that needs them edited breaks
# that promise. So they use the installed headers and the program alone, and none of the other tests' helpers.
set(parts_of_cbf72c5 commands library wire)
set(parts_of_0ff1ca2 zones reports)

add_executable(test_release main.cpp program.h old_game.h)
foreach(part IN LISTS parts_of_cbf72c5 parts_of_0ff1ca2)
    target_sources(test_release PRIVATE frozen_${part}.cpp)
    add_test(NAME release/${part} COMMAND test_release ${part})
    set_tests_properties(release/${part} PROPERTIES RUN_SERIAL ON)
endforeach()
target_compile_definitions(test_release PRIVATE RELEASE_DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_release PRIVATE Stepscope::Loop Stepscope::Link Stepscope::Drivers Qt6::Network Qt6::Test)
stepscope_target(test_release MOC)
add_dependencies(test_release stepscope)
