# -O2, as distributions build, keeps a cold build short.
if(PROJECT_IS_TOP_LEVEL)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# What every target of this project has in common.
function(stepscope_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "")
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core)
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
    # GCC 12 warns falsely of std::string's operators (its bug 105329) and of std::optional (80635).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
    if(STEPSCOPE_LINT)
        stepscope_lint_unit(${target})
    endif()
endfunction()

# A private library of the program, from every source file under `folder`.
function(stepscope_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "SOURCES;PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    get_filename_component(name ${folder} NAME)
    add_library(stepscope_${name} STATIC ${sources} ${arg_SOURCES})
    target_link_libraries(stepscope_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_MOC)
        stepscope_target(stepscope_${name} MOC)
    else()
        stepscope_target(stepscope_${name})
    endif()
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
