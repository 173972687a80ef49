stepscope_tests(REAL_CLOCK LINK Stepscope::Loop)
