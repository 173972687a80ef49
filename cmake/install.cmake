# Two components: "library" is what a game links, and "program" is the inspector.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Stepscope)

function(stepscope_install_library folder export)
    if(TARGET stepscope_${folder})
        install(TARGETS stepscope_${folder} EXPORT ${export} COMPONENT library)
        install(DIRECTORY core/${folder}/include/ TYPE INCLUDE COMPONENT library)
    endif()
endfunction()

stepscope_install_library(loop StepscopeTargets)
stepscope_install_library(link StepscopeTargets)
install(EXPORT StepscopeTargets NAMESPACE Stepscope:: DESTINATION ${package_dir} COMPONENT library)
# The drivers have a file of their own, which is read only where Qt is found. Inside another project
# they are built only on demand, so there may be nothing to install.
if(TARGET stepscope_drivers AND PROJECT_IS_TOP_LEVEL)
    stepscope_install_library(drivers StepscopeDriversTargets)
    install(EXPORT StepscopeDriversTargets NAMESPACE Stepscope:: DESTINATION ${package_dir} COMPONENT library)
endif()

configure_package_config_file(cmake/StepscopeConfig.cmake.in StepscopeConfig.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(StepscopeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/StepscopeConfig.cmake ${PROJECT_BINARY_DIR}/StepscopeConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT library)

set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/stepscope)
install(FILES LICENSE resources/copyright DESTINATION ${doc_dir} COMPONENT library)

if(NOT STEPSCOPE_BUILD_APP)
    return()
endif()

# So that a Qt outside the system's folders is still found once the program is installed.
set_target_properties(stepscope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(data_dir ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS stepscope)
install(DIRECTORY core/clients/godot4 core/clients/unity DESTINATION ${data_dir}/stepscope)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${data_dir}/stepscope/web ${PROJECT_BINARY_DIR}/${data_dir}/stepscope/godot3
    DESTINATION ${data_dir}/stepscope)
if(TARGET stepscope_hook)
    # As a plain file, which is not stripped: its symbols name the graphics calls in stack samples.
    install(FILES $<TARGET_FILE:stepscope_hook> core/clients/hook/layer.json DESTINATION ${CMAKE_INSTALL_LIBDIR}/stepscope)
endif()
install(DIRECTORY docs DESTINATION ${doc_dir})
install(FILES CHANGELOG.md README.md README.zh-CN.md DESTINATION ${doc_dir})
if(WIN32)
    include(cmake/windows/install.cmake)
    return()
endif()

install(FILES resources/stepscope.desktop DESTINATION ${data_dir}/applications)
install(FILES resources/stepscope.metainfo.xml DESTINATION ${data_dir}/metainfo)
install(FILES resources/stepscope.svg DESTINATION ${data_dir}/icons/hicolor/scalable/apps)
install(FILES resources/stepscope.png DESTINATION ${data_dir}/icons/hicolor/256x256/apps)

set(man_page ${PROJECT_SOURCE_DIR}/resources/stepscope.1)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${man_page})
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/stepscope.1.gz PATHS ${man_page} FORMAT raw COMPRESSION GZip)
install(FILES ${PROJECT_BINARY_DIR}/stepscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_PACKAGE_NAME stepscope)
set(CPACK_PACKAGE_CONTACT "The Stepscope authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Stepscope charts the frame times of a running game or a capture file, explains
stutter, and tunes the target FPS and the fixed step while the game runs.
This package also holds the C++ game-loop library, with its CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, qt6-base-dev, fonts-noto-cjk")
include(CPack)
