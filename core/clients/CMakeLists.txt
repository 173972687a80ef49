# The build folder gets these where an installation has them, and they are installed from there.
set(data ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATAROOTDIR}/stepscope)
include(godot3.cmake)
stepscope_make_godot3_script(${CMAKE_CURRENT_SOURCE_DIR}/godot4/stepscope.gd ${data}/godot3/stepscope.gd)

set(web ${data}/web)
foreach(file IN ITEMS stepscope.js api.d.ts package.json README.md LICENSE)
    configure_file(web/${file} ${web}/${file} COPYONLY)
endforeach()
set(example ${PROJECT_SOURCE_DIR}/app/examples/web)
configure_file(${example}/game.js ${web}/example/game.js COPYONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example}/index.html)
file(READ ${example}/index.html page)
string(REPLACE "../../../core/clients/web/" "../" page "${page}")
file(CONFIGURE OUTPUT ${web}/example/index.html CONTENT "${page}" @ONLY)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(hook)
endif()
