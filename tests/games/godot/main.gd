extends Node

# Godot does not tidy up after a signal, so a test asks it to quit by setting this target.
const QUITTING_FPS = 123

var _next_print = 0


func _process(_delta):
	var now = OS.get_ticks_msec()
	if now >= _next_print:
		print("frames ", Engine.get_idle_frames())
		_next_print = now + 20
	if now > 300000 or Engine.target_fps == QUITTING_FPS:
		get_tree().quit()
