find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_program(STEPSCOPE_XVFB_RUN xvfb-run)

add_library(stepscope_test_support STATIC support/suite.cpp support/helpers.cpp support/processes.cpp
    support/sample_script.cpp)
target_include_directories(stepscope_test_support PUBLIC .)
target_compile_definitions(stepscope_test_support PUBLIC STEPSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(stepscope_test_support PUBLIC stepscope_formats stepscope_platform Qt6::Test)
stepscope_target(stepscope_test_support)

add_executable(test-launcher support/launcher/main.cpp)
target_link_libraries(test-launcher PRIVATE Qt6::Core)
stepscope_target(test-launcher)
add_dependencies(stepscope_test_support test-launcher)

# The programs whose tests have the label "threads".
add_custom_target(threaded-tests)

# One program for the calling folder, and one test for each tst_*.cpp in it. Those that use a real
# clock run alone, and the others in parallel.
function(stepscope_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "WINDOW;REAL_CLOCK" "" "LINK;NEEDS;LABELS;NOT_ON_WINDOWS")
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    if(WIN32)
        foreach(suite IN LISTS arg_NOT_ON_WINDOWS)
            list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.cpp)
        endforeach()
    endif()
    set(main ../support/core_main.cpp)
    set(launcher ${CMAKE_CROSSCOMPILING_EMULATOR})
    if(arg_WINDOW)
        set(main ../support/widgets_main.cpp)
        if(STEPSCOPE_XVFB_RUN AND NOT WIN32)
            set(launcher ${STEPSCOPE_XVFB_RUN} --auto-servernum "--server-args=-screen 0 1920x1080x24" env QT_QPA_PLATFORM=xcb)
        endif()
    endif()
    set(target test_${folder})
    add_executable(${target} ${main} ${sources})
    target_link_libraries(${target} PRIVATE stepscope_test_support ${arg_LINK})
    stepscope_target(${target} MOC)
    if(arg_NEEDS)
        add_dependencies(${target} ${arg_NEEDS})
    endif()
    if(threads IN_LIST arg_LABELS)
        add_dependencies(threaded-tests ${target})
    endif()

    list(FILTER sources INCLUDE REGEX "/tst_[^/]*\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${launcher} $<TARGET_FILE:${target}> ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES
            RUN_SERIAL ${arg_REAL_CLOCK} LABELS "${arg_LABELS}"
            ENVIRONMENT "RC_PARAMS=seed=1 max_success=200;QTEST_DISABLE_STACK_DUMP=1;LANGUAGE=en")
    endforeach()
endfunction()

add_test(NAME translations COMMAND ${CMAKE_COMMAND} -DLUPDATE=${STEPSCOPE_LUPDATE}
    -DCHECK_IN=${CMAKE_CURRENT_BINARY_DIR}/translations -P ${PROJECT_SOURCE_DIR}/resources/translations/update.cmake)

# Each folder of tests says what it links.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "/(bench|fuzz|wine)/CMakeLists.txt$")
foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
