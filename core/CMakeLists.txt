# What a game links: Stepscope::Loop, Stepscope::Link and Stepscope::Drivers.
function(stepscope_public_library name folder)
    add_library(Stepscope::${name} ALIAS stepscope_${folder})
    set_target_properties(stepscope_${folder} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(stepscope_${folder} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${folder}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

if(WIN32)
    set(sleeper platform/sleeper_windows.cpp)
    set(process platform/process_windows.cpp)
else()
    set(sleeper platform/sleeper_standard.cpp)
    set(process platform/process_posix.cpp)
endif()

stepscope_module(loop SOURCES ${sleeper} PUBLIC Threads::Threads)
stepscope_public_library(Loop loop)

find_path(STEPSCOPE_ASIO_DIR asio.hpp DOC "The include folder of standalone Asio")
if(STEPSCOPE_ASIO_DIR)
    stepscope_module(link PUBLIC Stepscope::Loop PRIVATE $<$<BOOL:${WIN32}>:ws2_32> $<$<BOOL:${WIN32}>:mswsock>)
    target_include_directories(stepscope_link SYSTEM PRIVATE ${STEPSCOPE_ASIO_DIR})
    target_compile_definitions(stepscope_link PRIVATE ASIO_STANDALONE $<$<BOOL:${WIN32}>:_WIN32_WINNT=0x0A00>)
    stepscope_public_library(Link link)
elseif(STEPSCOPE_BUILD_APP)
    message(FATAL_ERROR "Standalone Asio was not found. Install it, or set STEPSCOPE_ASIO_DIR.")
else()
    message(STATUS "Stepscope::Link is left out: standalone Asio was not found (STEPSCOPE_ASIO_DIR).")
endif()

if(TARGET Qt6::Core)
    stepscope_module(drivers MOC PUBLIC Stepscope::Loop Qt6::Core)
    stepscope_public_library(Drivers drivers)
    if(NOT PROJECT_IS_TOP_LEVEL)
        set_target_properties(stepscope_drivers PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endif()

if(NOT STEPSCOPE_BUILD_APP)
    return()
endif()

# The program's own modules. Each links only those above it.
add_library(stepscope_platform STATIC ${process})
stepscope_target(stepscope_platform)

stepscope_module(capture
    PUBLIC Stepscope::Loop fmt::fmt
    PRIVATE stepscope_platform Qt6::Core FastFloat::fast_float nlohmann_json::nlohmann_json)
# As one unit, a row's path from text to store is inlined across its files.
if(NOT STEPSCOPE_LINT)
    set_target_properties(stepscope_capture PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(stepscope_capture PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
endif()
stepscope_module(engines PUBLIC stepscope_capture)
stepscope_module(analysis PUBLIC stepscope_engines PRIVATE nlohmann_json::nlohmann_json)
stepscope_module(scene PUBLIC stepscope_capture)
stepscope_module(live MOC
    PUBLIC stepscope_scene Stepscope::Drivers Stepscope::Link
    PRIVATE stepscope_platform Qt6::Network)
