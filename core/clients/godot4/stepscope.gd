# Links a Godot 4 game to the Stepscope inspector, which then shows its frames and sets its target FPS
# and its physics rate. Add this script to the project as an autoload named Stepscope.
#
# It takes the inspector's address from STEPSCOPE_LINK, or from a call to open(). With neither, it opens
# no socket and does nothing. It never waits: frames that the inspector is too slow for are lost, and
# counted there. MIT licence, copyright The Stepscope authors.
#
# To name your own code, on the main thread:
#     var zone = Stepscope.zone("Path finding") # ends with the function, or at zone.end()
#     Stepscope.counter("Enemies", enemies.size())
#     Stepscope.marker("Level 2")
#
# The script for Godot 3 is made from the one for Godot 4, and only the former has been run in its engine.
extends Node

const MOST_UNSENT_BYTES = 65536
const MOST_UNSENT_ZONE_BYTES = 1048576
const MOST_ZONES_IN_LINE = 1000
const MOST_NAMES = 65536
const LONGEST_LINE_BYTES = 1048576
const READ_BYTES = 16384
const RETRY_USEC = 500000
const CLOCK_PERIOD_USEC = 1000000
const FIRST_PRIORITY = -1000000
const MEGABYTE = 1048576.0
const FIRST_STAMP = "Stepscope"


class Zone:
	var link = null
	var title = ""
	var began = 0

	func end():
		if is_instance_valid(link):
			link._end_zone(title, began)
		link = null

	func _notification(what):
		# An object that is being freed cannot call its own functions.
		if what == NOTIFICATION_PREDELETE and is_instance_valid(link):
			link._end_zone(title, began)


# It runs after other nodes, to see each phase end.
class LastNode:
	extends Node

	func _physics_process(_delta):
		get_parent()._after_physics_process()

	func _process(_delta):
		get_parent()._after_process()


var _port = 0
var _hello = ""
var _run_id = "%s-%s" % [OS.get_process_id(), int(Time.get_unix_time_from_system())]
var _peer = null
var _retry_at = 0
var _clock_due_at = 0
var _unsent = PackedByteArray()
var _partial_line = ""
var _is_accepted = false
var _answer_is_due = false
var _sent_settings = ""

var _zones_are_wanted = false
var _no_zone = Zone.new()
var _names = {}
var _zone_words = ""
var _zones_in_line = 0
var _last_zone_began = 0
var _lost_zones = 0

var _last_node = LastNode.new()
var _probes = []
var _needs_jolt_probe = "Jolt" in str(ProjectSettings.get_setting("physics/3d/physics_engine"))
# Times are in microseconds, and 0 for what has not begun.
var _frame = 0
var _steps = 0
var _steps_began = 0
var _step_began = 0
var _callbacks_began = 0
var _phase_began = 0
var _last_began = 0
# A frame's line waits for the costs of its _process and its rendering.
var _frame_words = ""
var _process_cost = 0
var _render_cost = 0

var _device = null
var _last_stamp = ""
var _told_of_no_gpu_time = false


func _enter_tree():
	# The probes must be older than the game's bodies, so they cannot wait for a call to open().
	if OS.get_environment("STEPSCOPE_LINK") != "" or OS.is_debug_build():
		_add_probe("PhysicsServer2D", get_viewport().find_world_2d().space)
		if Engine.has_singleton("PhysicsServer3D"):
			_add_probe("PhysicsServer3D", get_viewport().call("find_world_3d").space)


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	add_child(_last_node)
	for property in ["process_priority", "process_physics_priority"]: # the second is from Godot 4.1 on
		set(property, FIRST_PRIORITY)
		_last_node.set(property, -FIRST_PRIORITY)
	_set_running(_port != 0)
	if _port == 0 and OS.get_environment("STEPSCOPE_LINK") != "":
		open(OS.get_environment("STEPSCOPE_LINK"))


# The address is "127.0.0.1:PORT/TOKEN", as the inspector shows it. Returns false if it is not.
func open(address):
	var pattern = RegEx.new()
	pattern.compile("^(?:127\\.0\\.0\\.1|localhost):([0-9]{1,5})/([!-~]+)$")
	var found = pattern.search(address)
	var port = found.get_string(1).to_int() if found else 0
	if port < 1 or port > 65535:
		printerr("Stepscope: the link's address must look like 127.0.0.1:PORT/TOKEN")
		return false
	var title = _text(ProjectSettings.get_setting("application/config/name"))
	_drop()
	_port = port
	_hello = "stepscope 1 %s %s\n" % [found.get_string(2), title]
	_hello += "game id=%s pid=%s engine=godot zones=1\n" % [_run_id, OS.get_process_id()]
	_hello += "system engine Godot %s\n" % Engine.get_version_info()["string"]
	_retry_at = 0
	_set_running(true)
	var lack = _watch_drawing()
	if lack != "":
		_hello += "system gpu_time %s\n" % lack
	return true


# Keep the result in a variable: the zone ends when that goes, or at its end().
func zone(title):
	if not _zones_are_wanted:
		return _no_zone
	var made = Zone.new()
	made.link = self
	made.title = title
	made.began = Time.get_ticks_usec()
	return made


func counter(title, value):
	_add_counter(title, float(value), Time.get_ticks_usec())


func marker(text):
	if _admits_zone():
		_queue("marker %s 0 %s\n" % [Time.get_ticks_usec() * 1000, _text(text)])


func _set_running(is_running):
	for node in [self, _last_node]:
		node.set_process(is_running)
		node.set_physics_process(is_running)


# Returns why there will be no GPU time, or "".
func _watch_drawing():
	# With a thread for rendering, the signals do not time it, and the device may not be used from here.
	var is_threaded = ProjectSettings.get_setting("rendering/driver/threads/thread_model") == 2
	if RenderingServer.has_method("is_on_render_thread"):
		is_threaded = not RenderingServer.call("is_on_render_thread")
	if not is_threaded and not RenderingServer.is_connected("frame_pre_draw", _before_draw):
		RenderingServer.connect("frame_pre_draw", _before_draw)
		RenderingServer.connect("frame_post_draw", _after_draw)
	if not RenderingServer.has_method("get_rendering_device"):
		return "Godot 3 does not measure GPU time; Godot 4 does."
	if is_threaded:
		return "Set Godot's rendering Thread Model to Safe to get GPU time."
	_device = RenderingServer.call("get_rendering_device")
	if _device == null:
		return "Run Godot in a window with the Forward+ or Mobile renderer to get GPU time."
	# The root viewport is drawn after all that lie in it, and then leaves a timestamp of this name.
	var root = Engine.get_main_loop().root.get_viewport_rid()
	RenderingServer.call("viewport_set_measure_render_time", root, true)
	_last_stamp = "vp_end_%s" % root.get_id()
	return ""


# A step begins with the physics servers' callbacks, such as _integrate_forces, before any node's
# _physics_process. They come oldest body first, so a body with no shape can tell when that is.
func _add_probe(server_name, space):
	var server = Engine.get_singleton(server_name)
	var body = server.body_create()
	server.body_set_collision_layer(body, 0)
	server.body_set_collision_mask(body, 0)
	server.body_set_omit_force_integration(body, true)
	server.body_set_state(body, PhysicsServer2D.BODY_STATE_CAN_SLEEP, false)
	server.body_set_force_integration_callback(body, _on_probe)
	server.body_set_space(body, space)
	_probes.append([server, body])


# Jolt calls the newest body first, but takes its spaces in order. So it gets a probe in a space ahead of the game's.
func _add_jolt_probe():
	var server = Engine.get_singleton("PhysicsServer3D")
	var game_space = get_viewport().call("find_world_3d").space
	var space = server.space_create()
	server.space_set_active(space, true)
	if server.space_is_active(game_space):
		# The last space takes the place of one that leaves the list.
		server.space_set_active(game_space, false)
		server.space_set_active(game_space, true)
	_add_probe("PhysicsServer3D", space)
	_probes.append([server, space])
	_needs_jolt_probe = false


func _on_probe(_state):
	if _callbacks_began == 0 and _port != 0:
		_callbacks_began = Time.get_ticks_usec()


func _physics_process(_delta):
	var now = Time.get_ticks_usec()
	var began = _callbacks_began if _callbacks_began > 0 else now
	_add_zone("Physics step", _step_began, began)
	_add_zone("Physics callbacks", _callbacks_began, now)
	if _steps == 0:
		_steps_began = began
	_steps += 1
	_step_began = began
	_callbacks_began = 0
	_phase_began = now


func _after_physics_process():
	_end_zone("_physics_process", _phase_began)


func _process(_delta):
	# Godot smooths and scales its own delta, so the frame is timed here.
	var now = Time.get_ticks_usec()
	var began = _steps_began if _steps > 0 else now
	_add_zone("Physics step", _step_began, now)
	if _peer == null and now >= _retry_at:
		_connect_to_inspector()
	_finish_frame()
	if _last_began > 0:
		_frame += 1
		_begin_frame(began, now)
	_last_began = began
	_steps = 0
	_step_began = 0
	_callbacks_began = 0 # Bullet may call its probe in the middle of a step
	if _is_open():
		_send()
	if _is_open():
		_receive()
	_phase_began = Time.get_ticks_usec()


func _after_process():
	_process_cost = Time.get_ticks_usec() - _phase_began
	_end_zone("_process", _phase_began)


func _before_draw():
	_phase_began = Time.get_ticks_usec()
	if _device != null and _zones_are_wanted:
		_device.capture_timestamp(FIRST_STAMP)


func _after_draw():
	_render_cost = Time.get_ticks_usec() - _phase_began
	_end_zone("Render", _phase_began)
	if _device == null or not _zones_are_wanted:
		return
	var first = -1
	for i in _device.get_captured_timestamps_count():
		var title = _device.get_captured_timestamp_name(i)
		if title == FIRST_STAMP:
			first = i
		elif title == _last_stamp and first >= 0:
			_add_earlier_drawing(first, i)


# Timestamps come back some frames late. Their CPU times are on our clock, and so tell which frame it was.
func _add_earlier_drawing(first, last):
	var ended = _device.get_captured_timestamp_cpu_time(last)
	_add_zone("Render on the CPU", _device.get_captured_timestamp_cpu_time(first), ended)
	var gpu_began_ns = _device.get_captured_timestamp_gpu_time(first)
	var gpu_ended_ns = _device.get_captured_timestamp_gpu_time(last)
	if gpu_ended_ns > gpu_began_ns:
		_add_counter("gpu_busy_ms", (gpu_ended_ns - gpu_began_ns) / 1e6, ended)
	elif gpu_ended_ns == 0 and not _told_of_no_gpu_time:
		_told_of_no_gpu_time = true
		_queue("system gpu_time This rendering driver gives Godot no GPU time; try Vulkan.\n")


func _exit_tree():
	if _is_open():
		_finish_frame()
		_queue("bye n=%s\n" % _frame)
		_send()
	_drop()
	for probe in _probes:
		probe[0].free_rid(probe[1])
	_probes.clear()


func _connect_to_inspector():
	if _needs_jolt_probe and Engine.has_singleton("PhysicsServer3D"):
		_add_jolt_probe()
	_peer = StreamPeerTCP.new()
	if _peer.connect_to_host("127.0.0.1", _port) == OK:
		_queue(_hello)
	else:
		_drop()


func _is_open():
	if _peer == null:
		return false
	_peer.poll()
	var status = _peer.get_status()
	if status != StreamPeerTCP.STATUS_CONNECTED and status != StreamPeerTCP.STATUS_CONNECTING:
		_drop()
	return status == StreamPeerTCP.STATUS_CONNECTED


func _drop():
	_peer = null
	_retry_at = Time.get_ticks_usec() + RETRY_USEC
	_unsent = PackedByteArray()
	_partial_line = ""
	_is_accepted = false
	_answer_is_due = false
	_clock_due_at = 0
	_sent_settings = ""
	_frame_words = ""
	_zones_are_wanted = false
	_told_of_no_gpu_time = false
	_names.clear()
	_zone_words = ""
	_zones_in_line = 0


func _has_room():
	var for_zones = MOST_UNSENT_ZONE_BYTES if _zones_are_wanted else 0
	return _peer != null and _unsent.size() < MOST_UNSENT_BYTES + for_zones


func _queue(line):
	_unsent.append_array(line.to_utf8_buffer())


func _text(value):
	return str(value).strip_escapes().substr(0, 200)


func _begin_frame(began, now):
	if not _has_room():
		return
	var settings = "fps=%s fixed_ns=%s" % [Engine.max_fps, int(round(1e9 / Engine.physics_ticks_per_second))]
	if _answer_is_due or settings != _sent_settings:
		_queue("%s %s\n" % ["applied" if _answer_is_due else "settings", settings])
		_sent_settings = settings
		_answer_is_due = false
	# Stack samples are placed by this. The two clocks drift apart.
	if now >= _clock_due_at:
		_clock_due_at = now + CLOCK_PERIOD_USEC
		_queue("clock %s %s\n" % [Time.get_ticks_usec() * 1000, int(Time.get_unix_time_from_system() * 1e6)])
	var alpha = clamp(Engine.get_physics_interpolation_fraction(), 0.0, 1.0)
	_frame_words = ("frame n=%s time_ns=%s delta_ns=%s steps=%s alpha=%.6f fixed_cost_ns=%s"
			% [_frame, began * 1000, (began - _last_began) * 1000, _steps, alpha, (now - began) * 1000])
	if _zones_are_wanted:
		_count_engine(began)


func _finish_frame():
	_flush_zones()
	if _lost_zones > 0 and _has_room():
		_queue("lost zones=%s\n" % _lost_zones)
		_lost_zones = 0
	if _frame_words != "":
		_queue("%s update_cost_ns=%s render_cost_ns=%s\n"
				% [_frame_words, _process_cost * 1000, _render_cost * 1000])
	_frame_words = ""
	_process_cost = 0
	_render_cost = 0


# These describe the frame that has just been drawn.
func _count_engine(time):
	var draw_calls = Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
	_add_counter("draw_calls", draw_calls, time)
	_add_counter("Objects", Performance.get_monitor(Performance.OBJECT_COUNT), time)
	# A release build, and one that does not draw, give 0 for what they do not know.
	for amount in [["ram_mb", Performance.MEMORY_STATIC], ["vram_mb", Performance.RENDER_VIDEO_MEM_USED]]:
		var bytes = Performance.get_monitor(amount[1])
		if bytes > 0:
			_add_counter(amount[0], bytes / MEGABYTE, time)


func _admits_zone():
	var has_room = _unsent.size() < MOST_UNSENT_ZONE_BYTES
	if _zones_are_wanted and not has_room:
		_lost_zones += 1
	return _zones_are_wanted and has_room


# Sends the name if it is new. Returns -1 if nothing can be sent under it.
func _number_of(title):
	if not _admits_zone():
		return -1
	if not _names.has(title) and _names.size() < MOST_NAMES:
		var number = _names.size()
		_names[title] = number
		_queue("name %s %s\n" % [number, _text(title)])
	if not _names.has(title):
		_lost_zones += 1
	return _names.get(title, -1)


func _add_counter(title, value, time):
	var number = -1 if is_nan(value) or is_inf(value) else _number_of(title)
	if number >= 0:
		_queue("counter %s %s %.9f\n" % [number, time * 1000, value])


func _end_zone(title, began):
	_add_zone(title, began, Time.get_ticks_usec())


func _add_zone(title, began, ended):
	var number = _number_of(title) if began > 0 else -1
	if number < 0:
		return
	var offset = began - _last_zone_began if _zones_in_line > 0 else began
	_zone_words += " %s %s %s" % [number, offset * 1000, (ended - began) * 1000]
	_last_zone_began = began
	_zones_in_line += 1
	if _zones_in_line == MOST_ZONES_IN_LINE:
		_flush_zones()


func _flush_zones():
	if _zones_in_line > 0:
		_queue("zones 0%s\n" % _zone_words)
	_zone_words = ""
	_zones_in_line = 0


func _send():
	if _unsent.size() == 0:
		return
	var result = _peer.put_partial_data(_unsent)
	var sent = result[1]
	if result[0] != OK:
		_drop()
	elif sent == _unsent.size():
		_unsent = PackedByteArray()
	elif sent > 0:
		_unsent = _unsent.slice(sent)


func _receive():
	if _peer.get_available_bytes() <= 0:
		return
	var text = _peer.get_partial_data(READ_BYTES)[1].get_string_from_ascii()
	var pieces = text.split("\n")
	for i in pieces.size():
		_partial_line += pieces[i]
		if _partial_line.length() > LONGEST_LINE_BYTES:
			_drop()
			return
		if i + 1 < pieces.size():
			_handle(_partial_line.strip_edges().split(" ", false))
			_partial_line = ""


func _handle(words):
	if words.size() == 0:
		return
	if words[0] == "ok":
		_is_accepted = true
		_peer.set_no_delay(true)
	if words.size() > 1 and words[0] == "want" and words[1] == "zones" and not _zones_are_wanted:
		_zones_are_wanted = true
		# Render holds the waits for the GPU and the display. What is known to be work is a zone within it.
		_queue("thread 0 Main\ncategory present Render\n")
	if words[0] != "set" or not _is_accepted:
		return
	var asked = {}
	for i in range(1, words.size()):
		var pair = words[i].split("=", true, 1)
		if pair.size() != 2 or not _is_allowed(pair[0], pair[1]):
			if _has_room():
				_queue("refused %s is malformed or out of range\n" % words[i].substr(0, 80))
			return
		asked[pair[0]] = pair[1]
	# Godot takes whole rates only. The answer tells the inspector what they came to.
	if asked.has("fps"):
		var fps = float(asked["fps"])
		Engine.max_fps = 0 if fps == 0 else _whole_rate(fps)
	if asked.has("fixed_ns"):
		Engine.physics_ticks_per_second = _whole_rate(1e9 / float(asked["fixed_ns"]))
	_answer_is_due = true


func _is_allowed(key, text):
	if key == "fps":
		return _is_within(text, 0, 0) or _is_within(text, 0.1, 10000)
	return key != "fixed_ns" or _is_within(text, 1e5, 1e10)


func _is_within(text, least, most):
	return text.is_valid_float() and float(text) >= least and float(text) <= most


func _whole_rate(hertz):
	return int(max(1.0, round(hertz)))
