# The libraries that a game links compile their part of this folder into themselves. The rest is the program's, and
# needs no Qt, so a build of the library alone can check it too.
set(system posix)
if(WIN32)
    set(system windows)
endif()
stepscope_module(platform SOURCES files_${system}.cpp processes_${system}.cpp terminal_${system}.cpp)
if(NOT STEPSCOPE_BUILD_APP)
    set_target_properties(stepscope_platform PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
