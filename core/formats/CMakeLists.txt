find_package(ZLIB REQUIRED)
find_package(simdjson REQUIRED)

stepscope_module(formats PRIVATE_FOLDERS text json table any_table tools trace
    PUBLIC stepscope_ingest
    PRIVATE stepscope_platform Qt6::Core simdjson::simdjson ZLIB::ZLIB)
target_compile_definitions(stepscope_formats PRIVATE ZLIB_CONST)
stepscope_hot_module(stepscope_formats)
