# Makes the script for Godot 3 from the one for Godot 4. They differ only in the engine's own names.
function(stepscope_make_godot3_script source destination)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(READ ${source} script)
    set(renamings
        "a Godot 4 game" "a Godot 3 game"
        "Time.get_ticks_usec" "OS.get_ticks_usec"
        "Time.get_unix_time_from_system() * 1e6" "OS.get_system_time_msecs() * 1000 + 500"
        "Time.get_unix_time_from_system" "OS.get_unix_time"
        "PackedByteArray" "PoolByteArray"
        "to_utf8_buffer" "to_utf8"
        "slice(sent)" "subarray(sent, -1)"
        "_peer.poll()\n\tvar" "var"
        "process_mode = PROCESS_MODE_ALWAYS" "pause_mode = PAUSE_MODE_PROCESS"
        "Engine.max_fps" "Engine.target_fps"
        "physics_ticks_per_second" "iterations_per_second"
        "PhysicsServer2D" "Physics2DServer"
        "PhysicsServer3D" "PhysicsServer"
        "find_world_3d" "find_world"
        "RenderingServer" "VisualServer"
        "rendering/driver/threads/" "rendering/threads/"
        ", _before_draw)" ", self, \"_before_draw\")"
        ", _after_draw)" ", self, \"_after_draw\")"
        ", _on_probe)" ", self, \"_on_probe\")"
        "RENDER_TOTAL_DRAW_CALLS_IN_FRAME)"
        "RENDER_DRAW_CALLS_IN_FRAME)\n\tdraw_calls += Performance.get_monitor(Performance.RENDER_2D_DRAW_CALLS_IN_FRAME)")
    while(renamings)
        list(POP_FRONT renamings in_godot4 in_godot3)
        string(REPLACE "${in_godot4}" "${in_godot3}" script "${script}")
    endwhile()
    file(CONFIGURE OUTPUT ${destination} CONTENT "${script}" @ONLY)
endfunction()
