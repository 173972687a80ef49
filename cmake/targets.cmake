# -O2, as distributions build, keeps a cold build short.
if(PROJECT_IS_TOP_LEVEL)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# What every target of this project has in common.
function(stepscope_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "")
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_definitions(${target} PRIVATE
        QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII QT_RESTRICTED_CAST_FROM_ASCII $<$<BOOL:${WIN32}>:NOMINMAX>)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ${arg_MOC}
        CXX_EXTENSIONS OFF
        POSITION_INDEPENDENT_CODE ON
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${STEPSCOPE_STRICT}>:/WX>)
    else()
        # The engine models must round as the engines do, so no fused multiply-adds.
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
            $<$<BOOL:${STEPSCOPE_STRICT}>:-Werror>)
    endif()
    # Otherwise position-independent code may inline no function that has a name outside its file.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    # GCC 12 warns falsely of std::string's operators (its bug 105329) and of std::optional (80635).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
    if(STEPSCOPE_LINT)
        stepscope_lint_unit(${target})
    endif()
endfunction()

# A module's headers are included as "NAME/header.h". They are reached through a folder of one-line
# forwarding headers that only its users have on their path, so that a wrong include fails to compile.
function(stepscope_share_headers target name folder)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "PRIVATE_FOLDERS")
    string(REPLACE "/" "-" shared ${name})
    set(shared ${PROJECT_BINARY_DIR}/headers/${shared})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.h)
    file(GLOB_RECURSE stale ${shared}/*.h ${shared}-private/*.h)
    foreach(header IN LISTS headers)
        string(REGEX REPLACE "/.*" "" top ${header})
        if(top STREQUAL "include")
            continue()
        elseif(top IN_LIST arg_PRIVATE_FOLDERS)
            set(forwarder ${shared}-private/${name}/${header})
        else()
            set(forwarder ${shared}/${name}/${header})
        endif()
        get_filename_component(from ${forwarder} DIRECTORY)
        file(RELATIVE_PATH path ${from} ${folder}/${header})
        file(CONFIGURE OUTPUT ${forwarder} CONTENT "#include \"${path}\"\n")
        list(REMOVE_ITEM stale ${forwarder})
    endforeach()
    if(stale)
        file(REMOVE ${stale})
    endif()
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${shared}> PRIVATE ${shared}-private)
endfunction()

# The library stepscope_NAME, from every source file under this folder, or its subfolder FOLDER, unless SOURCES
# lists them.
function(stepscope_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "FOLDER;INCLUDED_AS" "SOURCES;ALSO;PUBLIC;PRIVATE;PRIVATE_FOLDERS")
    get_filename_component(folder "./${arg_FOLDER}" ABSOLUTE)
    if(NOT arg_INCLUDED_AS)
        set(arg_INCLUDED_AS ${name})
    endif()
    if(NOT arg_SOURCES)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    endif()
    add_library(stepscope_${name} STATIC ${arg_SOURCES} ${arg_ALSO})
    target_link_libraries(stepscope_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    stepscope_share_headers(stepscope_${name} ${arg_INCLUDED_AS} ${folder} PRIVATE_FOLDERS ${arg_PRIVATE_FOLDERS})
    if(arg_MOC)
        stepscope_target(stepscope_${name} MOC)
    else()
        stepscope_target(stepscope_${name})
    endif()
endfunction()

# Makes the module in this folder one that a game links, as Stepscope::NAME.
function(stepscope_public_library name module)
    add_library(Stepscope::${name} ALIAS stepscope_${module})
    set_target_properties(stepscope_${module} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(stepscope_${module} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# Compiles a target's files in batches, which share the time that their headers take. 0 is one batch.
function(stepscope_unity target batch)
    if(STEPSCOPE_UNITY AND NOT STEPSCOPE_LINT)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${batch})
    endif()
endfunction()

# For a module that every row of a capture passes through. As one unit, with room to grow, a row's path is
# inlined across its files.
function(stepscope_hot_module target)
    stepscope_unity(${target} 0)
    target_compile_options(${target} PRIVATE
        $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3 --param=inline-unit-growth=100>)
endfunction()

# For a module that does little for each frame of a capture. It compiles sooner, for a quicker first build.
function(stepscope_cold_module target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
endfunction()

# clang-tidy spends most of its time in system headers, so it reads each target as one file. The
# static analyzer looks into the included sources only when that file's name has "UnifiedSource" in it.
function(stepscope_lint_unit target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    set(text "")
    foreach(source IN LISTS sources)
        get_filename_component(path ${source} ABSOLUTE)
        string(APPEND text "#include \"${path}\" // NOLINT(bugprone-suspicious-include)\n")
        # Nothing is built for it, so an empty file stands in for moc's output.
        get_filename_component(stem ${source} NAME_WE)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lint/${stem}.moc CONTENT "")
    endforeach()
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/lint)
    set(unit ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${target}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${text}")
    target_sources(${target} PRIVATE ${unit})
endfunction()

# Compiles a .qrc file into a target. What rcc writes is held to none of our warnings.
function(stepscope_resources target qrc)
    qt_add_resources(source ${qrc})
    set_source_files_properties(${source} PROPERTIES
        SKIP_AUTOMOC ON SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<IF:$<CXX_COMPILER_ID:MSVC>,/w,-w>)
    target_sources(${target} PRIVATE ${source})
endfunction()
