stepscope_module(base PUBLIC Stepscope::Loop fmt::fmt nlohmann_json::nlohmann_json PRIVATE Qt6::Core FastFloat::fast_float)
stepscope_unity(stepscope_base 0)

# The translations are built in. Debian keeps Qt's CMake files for these two tools in a far larger package.
set(qt_tools ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
find_program(STEPSCOPE_LRELEASE NAMES lrelease lrelease-qt6 HINTS ${qt_tools} REQUIRED)
find_program(STEPSCOPE_LUPDATE NAMES lupdate lupdate-qt6 HINTS ${qt_tools} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
set(entries "")
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalogue}
        COMMAND ${STEPSCOPE_LRELEASE} -silent ${catalogue} -qm ${name}.qm VERBATIM)
    string(APPEND entries "<file>${name}.qm</file>")
endforeach()
if(WIN32)
    # No system has Qt's own words there, such as those of its buttons. A cross-compiled Qt may have left them with its host.
    find_file(STEPSCOPE_QT_CHINESE qtbase_zh_CN.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
        HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
    string(APPEND entries "<file alias=\"qtbase_zh_CN.qm\">${STEPSCOPE_QT_CHINESE}</file>")
endif()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"translations\">${entries}</qresource></RCC>")
stepscope_resources(stepscope_base ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)
