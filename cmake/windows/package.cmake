# Makes the zip and the installer in BUILD, from one installed folder.
set(name stepscope-${VERSION}-windows-x64)
set(folder ${BUILD}/package/${name})
file(REMOVE_RECURSE ${BUILD}/package)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${folder} --strip OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${BUILD}/${name}.zip --format=zip ${name}
    WORKING_DIRECTORY ${BUILD}/package COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller names each file, so that it leaves whatever else the user keeps in that folder.
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE ${folder} ${folder}/*)
list(REVERSE paths)
set(removals "")
foreach(path IN LISTS paths)
    set(remove Delete)
    if(IS_DIRECTORY ${folder}/${path})
        set(remove RMDir)
    endif()
    string(REPLACE "/" "\\" path ${path})
    string(APPEND removals "${remove} \"$INSTDIR\\${path}\"\n")
endforeach()
file(WRITE ${BUILD}/package/removals.nsh "${removals}")

if(NOT MAKENSIS)
    message(FATAL_ERROR "The zip is made. The installer needs NSIS's makensis.")
endif()
execute_process(COMMAND ${MAKENSIS} -V2 -WX -DVERSION=${VERSION} -DFOLDER=${folder} -DOUT=${BUILD}/${name}-setup.exe
    ${CMAKE_CURRENT_LIST_DIR}/installer.nsi COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${BUILD}/${name}.zip and ${name}-setup.exe")
