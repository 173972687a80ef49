# What a game links: Stepscope::Loop, Stepscope::Link and Stepscope::Drivers.
add_subdirectory(platform)
add_subdirectory(loop)
add_subdirectory(link)
add_subdirectory(drivers)

if(NOT STEPSCOPE_BUILD_APP)
    return()
endif()

# The program's own modules. Each links only those above it.
add_subdirectory(base)
add_subdirectory(model)
add_subdirectory(display)
add_subdirectory(ingest)
add_subdirectory(formats)
add_subdirectory(engines)
add_subdirectory(scene)
add_subdirectory(analysis)
add_subdirectory(builds)
add_subdirectory(clients)
add_subdirectory(launch)
add_subdirectory(sources)
add_subdirectory(session)
