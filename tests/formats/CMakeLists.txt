stepscope_tests(LINK stepscope_analysis rapidcheck NEEDS stepscope LABELS parsers threads)
