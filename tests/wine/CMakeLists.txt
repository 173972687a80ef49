# A Windows game's own project, which takes the loop and the link, and no Qt. `./dev windows-library` builds it.
cmake_minimum_required(VERSION 3.22)
project(WindowsGame LANGUAGES CXX)

add_subdirectory(../.. stepscope)

foreach(name IN ITEMS game wait_benchmark)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE Stepscope::Link)
    target_link_options(${name} PRIVATE -static)
    stepscope_target(${name})
endforeach()
target_link_libraries(wait_benchmark PRIVATE winmm)
add_dependencies(game stepscope_platform)
