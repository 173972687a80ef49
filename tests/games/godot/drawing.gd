# Stands in for Godot 4's RenderingServer and its device, whose timestamps come back two frames late.
# The drawing of frame 40 is slow on the CPU, the present of 70 is late, and 100 is slow on the GPU.
extends Node

signal frame_pre_draw
signal frame_post_draw

var _lack = OS.get_environment("LACKS")
var _measured = RID()
var _in_flight = [[], []]
var _recording = []
var _results = []
var _gpu_ns = 1000000000


func is_on_render_thread():
	return _lack != "thread"


func get_rendering_device():
	return null if _lack == "device" else self


func viewport_set_measure_render_time(viewport, is_on):
	_measured = viewport if is_on else RID()


func capture_timestamp(title):
	_recording.append([title, OS.get_ticks_usec(), 0 if _lack == "timer" else _gpu_ns])


func get_captured_timestamps_count():
	return _results.size()


func get_captured_timestamp_name(index):
	return _results[index][0]


func get_captured_timestamp_cpu_time(index):
	return _results[index][1]


func get_captured_timestamp_gpu_time(index):
	return _results[index][2]


func _ready():
	set_process(OS.has_environment("LACKS"))


func _process(_delta):
	call_deferred("_draw_frame", Engine.get_idle_frames())


func _draw_frame(frame):
	emit_signal("frame_pre_draw")
	_gpu_ns += 1000000 # for a viewport within the root
	capture_timestamp("vp_begin_%s" % _measured.get_id())
	OS.delay_msec(300 if frame == 40 else 0)
	_gpu_ns += 299000000 if frame == 100 else 1000000
	capture_timestamp("vp_end_%s" % _measured.get_id())
	OS.delay_msec(300 if frame in [70, 100] else 0)
	_in_flight.append(_recording)
	_recording = []
	_results = _in_flight.pop_front()
	emit_signal("frame_post_draw")
