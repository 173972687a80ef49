stepscope_module(ui MOC
    PUBLIC stepscope_session Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::OpenGLWidgets)
stepscope_resources(stepscope_ui ${PROJECT_SOURCE_DIR}/resources/stepscope.qrc)
target_compile_definitions(stepscope_ui PRIVATE STEPSCOPE_VERSION="${PROJECT_VERSION}")
stepscope_unity(stepscope_ui 24)
stepscope_cold_module(stepscope_ui)
