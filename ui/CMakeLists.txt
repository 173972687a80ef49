qt_add_resources(resources ${PROJECT_SOURCE_DIR}/resources/stepscope.qrc)
set_source_files_properties(${resources} PROPERTIES
    SKIP_AUTOMOC ON SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<IF:$<CXX_COMPILER_ID:MSVC>,/w,-w>)

stepscope_module(${CMAKE_CURRENT_SOURCE_DIR} MOC
    PUBLIC stepscope_live stepscope_analysis Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::OpenGLWidgets)
target_sources(stepscope_ui PRIVATE ${resources})
target_include_directories(stepscope_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(stepscope_ui PRIVATE STEPSCOPE_VERSION="${PROJECT_VERSION}")
# Most of a widget's compile time is Qt's headers, so files share them.
if(NOT STEPSCOPE_LINT)
    set_target_properties(stepscope_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
endif()
