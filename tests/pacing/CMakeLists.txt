include(playback/playback.cmake)
stepscope_tests(REAL_CLOCK LINK stepscope_playback)
