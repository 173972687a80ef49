find_path(STEPSCOPE_VULKAN_DIR vulkan/vk_layer.h REQUIRED DOC "The include folder of Vulkan's headers")
find_path(STEPSCOPE_EGL_DIR EGL/eglext.h REQUIRED DOC "The include folder of EGL's headers")
find_path(STEPSCOPE_WAYLAND_DIR wayland-client-core.h REQUIRED DOC "The include folder of Wayland's headers")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(stepscope_hook MODULE ${sources})
stepscope_target(stepscope_hook)
target_include_directories(stepscope_hook SYSTEM PRIVATE ${STEPSCOPE_VULKAN_DIR} ${STEPSCOPE_EGL_DIR} ${STEPSCOPE_WAYLAND_DIR})
target_link_libraries(stepscope_hook PRIVATE Stepscope::Link ${CMAKE_DL_LIBS})
# Optimised in every kind of build: dlsym must reach the real one by a tail call.
target_compile_options(stepscope_hook PRIVATE -O2 -fno-sanitize=all)
# A game may bring an older C++ library of its own, and must not see ours.
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(stepscope_hook PRIVATE
    -static-libstdc++ LINKER:--version-script=${exports},-Bsymbolic,--gc-sections,-z,nodelete)

set(folder ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}/stepscope)
set_target_properties(stepscope_hook PROPERTIES
    OUTPUT_NAME stepscope-hook LIBRARY_OUTPUT_DIRECTORY ${folder} LINK_DEPENDS ${exports})
configure_file(layer.json ${folder}/layer.json COPYONLY)
