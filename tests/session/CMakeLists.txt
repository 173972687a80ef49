stepscope_tests(REAL_CLOCK LINK stepscope_session LABELS threads)
