# The benchmarks use them too.
if(NOT TARGET test-hook-game)
    file(GLOB game_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
    add_executable(test-hook-game ${game_sources})
    target_link_libraries(test-hook-game PRIVATE GL X11 Threads::Threads ${CMAKE_DL_LIBS})
    target_compile_options(test-hook-game PRIVATE -g)
    stepscope_target(test-hook-game)

    find_program(STEPSCOPE_GLSLANG glslangValidator REQUIRED)
    set(folder ${CMAKE_CURRENT_LIST_DIR}/../vulkan_game)
    add_executable(test-hook-vulkan-game ${folder}/main.cpp ${folder}/renderer.cpp)
    target_link_libraries(test-hook-vulkan-game PRIVATE vulkan X11)
    stepscope_target(test-hook-vulkan-game)
    # Vulkan's structures are zero where they are not given.
    target_compile_options(test-hook-vulkan-game PRIVATE -Wno-missing-field-initializers)
    foreach(shader IN ITEMS cover.vert loops.frag)
        add_custom_command(TARGET test-hook-vulkan-game POST_BUILD
            COMMAND ${STEPSCOPE_GLSLANG} --quiet -V ${folder}/${shader} -o ${PROJECT_BINARY_DIR}/bin/${shader}.spv)
        set_property(TARGET test-hook-vulkan-game APPEND PROPERTY LINK_DEPENDS ${folder}/${shader})
    endforeach()
    add_dependencies(test-hook-game test-hook-vulkan-game)
endif()
