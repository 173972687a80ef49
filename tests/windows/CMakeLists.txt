if(WIN32)
    stepscope_tests(REAL_CLOCK LINK stepscope_sources NEEDS stepscope test-presentmon test-scripted-game)
endif()
