find_program(STEPSCOPE_NODE node)
if(NOT STEPSCOPE_NODE OR NOT UNIX)
    message(STATUS "The web client's tests are left out: they need Node.js.")
    return()
endif()

add_executable(test-web-reference reference/main.cpp)
target_link_libraries(test-web-reference PRIVATE Stepscope::Link)
stepscope_target(test-web-reference)

foreach(name IN ITEMS loop page parity package)
    add_test(NAME web/${name} COMMAND ${STEPSCOPE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js)
endforeach()
set_tests_properties(web/parity PROPERTIES ENVIRONMENT STEPSCOPE_REFERENCE_LOOP=$<TARGET_FILE:test-web-reference>)

stepscope_tests(REAL_CLOCK LINK stepscope_sources stepscope_analysis)
