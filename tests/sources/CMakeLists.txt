find_package(Qt6 REQUIRED COMPONENTS WebSockets)
stepscope_tests(REAL_CLOCK LINK stepscope_sources stepscope_engines Qt6::WebSockets rapidcheck LABELS threads link)
