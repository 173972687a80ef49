# What the program needs beside it on Windows, where no system provides Qt, and the target "installer".
set(STEPSCOPE_LICENCES_DIR "" CACHE PATH "The licences of Qt and of the compiler's libraries, to ship with them")
set(bin ${CMAKE_INSTALL_BINDIR})
install(TARGETS stepscope_window)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/qt.conf CONTENT "[Paths]\nPrefix = .\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION ${bin})
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION ${bin}/plugins/platforms)
if(STEPSCOPE_LICENCES_DIR)
    install(DIRECTORY ${STEPSCOPE_LICENCES_DIR}/ DESTINATION ${doc_dir}/licences)
endif()

if(MINGW)
    install(CODE "
        set(OBJDUMP [[${CMAKE_OBJDUMP}]])
        set(STRIP [[${CMAKE_STRIP}]])
        set(FOLDERS [[${STEPSCOPE_DLL_FOLDERS}]])
        set(BIN \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${bin}\")
        include([[${CMAKE_CURRENT_LIST_DIR}/copy_dlls.cmake]])")
endif()

find_program(STEPSCOPE_MAKENSIS makensis)
add_custom_target(installer VERBATIM
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION} -DMAKENSIS=${STEPSCOPE_MAKENSIS}
        -P ${CMAKE_CURRENT_LIST_DIR}/package.cmake)
add_dependencies(installer stepscope)
