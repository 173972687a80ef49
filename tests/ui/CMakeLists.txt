stepscope_tests(REAL_CLOCK WINDOW LINK stepscope_ui Qt6::Charts Qt6::OpenGLWidgets NEEDS stepscope)

# The X server's Present extension is the display that tst_vsync waits for.
find_library(STEPSCOPE_XCB_PRESENT xcb-present)
if(STEPSCOPE_XCB_PRESENT)
    target_link_libraries(test_ui PRIVATE ${STEPSCOPE_XCB_PRESENT} xcb)
    target_compile_definitions(test_ui PRIVATE STEPSCOPE_HAS_PRESENT)
endif()
