stepscope_tests(LINK stepscope_analysis rapidcheck LABELS parsers)
