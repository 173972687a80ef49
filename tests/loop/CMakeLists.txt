stepscope_tests(REAL_CLOCK LINK Stepscope::Drivers rapidcheck LABELS threads)
