find_package(Qt6 REQUIRED COMPONENTS WebSockets)
stepscope_module(sources MOC
    PUBLIC stepscope_display stepscope_formats stepscope_ingest stepscope_launch stepscope_platform stepscope_scene
        Stepscope::Drivers Stepscope::Link
    PRIVATE Qt6::Network Qt6::WebSockets)
stepscope_unity(stepscope_sources 0)
