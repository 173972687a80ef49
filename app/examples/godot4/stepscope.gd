# Links a Godot 4 game to the Stepscope inspector, which then shows its frames and sets its target FPS
# and its physics rate. Add this script to the project as an autoload named Stepscope.
#
# It takes the inspector's address from STEPSCOPE_LINK, or from a call to open(). With neither, it opens
# no socket and does nothing. It never waits: frames that the inspector is too slow for are lost, and
# counted there. MIT licence, copyright The Stepscope authors.
#
# Written against the documentation of Godot 4, and not run in it. Its twin for Godot 3 is tested.
extends Node

const MOST_UNSENT_BYTES = 65536
const LONGEST_LINE_BYTES = 1048576
const READ_BYTES = 16384
const RETRY_USEC = 500000

var _port = 0
var _hello = ""
var _peer = null
var _retry_at = 0
var _unsent = PackedByteArray()
var _partial_line = ""
var _is_accepted = false
var _answer_is_due = false
var _sent_settings = ""

var _frame = 0
var _steps = 0
var _steps_began = 0
var _last_began = 0


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = -1000000 # before other nodes, to see each frame begin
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
	var title = str(ProjectSettings.get_setting("application/config/name")).strip_escapes().substr(0, 100)
	_drop()
	_port = port
	_hello = "stepscope 1 %s %s\n" % [found.get_string(2), title]
	_retry_at = 0
	_set_running(true)
	return true


func _set_running(is_running):
	set_process(is_running)
	set_physics_process(is_running)


func _physics_process(_delta):
	if _steps == 0:
		_steps_began = Time.get_ticks_usec()
	_steps += 1


func _process(_delta):
	# Godot smooths and scales its own delta, so the frame is timed here.
	var now = Time.get_ticks_usec()
	var began = _steps_began if _steps > 0 else now
	if _peer == null and now >= _retry_at:
		_connect_to_inspector()
	if _last_began > 0:
		_frame += 1
		_report(began, now)
	_last_began = began
	_steps = 0
	if _is_open():
		_send()
	if _is_open():
		_receive()


func _exit_tree():
	if _is_open():
		_queue("bye n=%s\n" % _frame)
		_send()
	_drop()


func _connect_to_inspector():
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
	_sent_settings = ""


func _has_room():
	return _peer != null and _unsent.size() < MOST_UNSENT_BYTES


func _queue(line):
	_unsent.append_array(line.to_utf8_buffer())


func _report(began, now):
	if not _has_room():
		return
	var settings = "fps=%s fixed_ns=%s" % [Engine.max_fps, int(round(1e9 / Engine.physics_ticks_per_second))]
	if _answer_is_due or settings != _sent_settings:
		_queue("%s %s\n" % ["applied" if _answer_is_due else "settings", settings])
		_sent_settings = settings
		_answer_is_due = false
	var alpha = clamp(Engine.get_physics_interpolation_fraction(), 0.0, 1.0)
	_queue("frame n=%s time_ns=%s delta_ns=%s steps=%s alpha=%.6f fixed_cost_ns=%s\n"
			% [_frame, began * 1000, (began - _last_began) * 1000, _steps, alpha, (now - began) * 1000])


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
