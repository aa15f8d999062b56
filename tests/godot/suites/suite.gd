extends RefCounted
# What every test extends: checks, expected errors, and the command line as an oracle.


class ErrorLog:
	extends Logger
	var messages: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		messages.append(code + rationale)


var tree: SceneTree

var _log: ErrorLog
var _faults: Array[String] = []
var _checks := 0
var _nodes: Array[Node] = []


func run(method: String, scene_tree: SceneTree, error_log: ErrorLog) -> Array[String]:
	tree = scene_tree
	_log = error_log
	await call(method)
	for node in _nodes:
		if is_instance_valid(node):
			node.free()
	await tree.process_frame
	for message in _log.messages:
		_faults.append("unexpected error: " + message)
	_log.messages.clear()
	if _checks == 0:
		_faults.append("it checked nothing")
	return _faults


func check(holds: bool, what := "it is false") -> void:
	_checks += 1
	if not holds:
		var frames := get_stack().filter(func(at: Dictionary) -> bool: return "_test" in at.source)
		_faults.append("line %s: %s" % [frames[0].line if frames else "?", what])


func same(actual: Variant, expected: Variant) -> void:
	# A null object has a type of its own.
	if (expected == null or typeof(actual) == typeof(expected)) and actual == expected:
		check(true)
	else:
		check(false, "got %s, not %s" % [str(actual).left(250), str(expected).left(250)])


func near(actual: float, expected: float, margin := 0.001) -> void:
	check(absf(actual - expected) <= margin, "got %f, not %f" % [actual, expected])


# Takes the errors since the last call, of which the first must hold these words.
func was_refused(words: String) -> void:
	var first := _log.messages[0] if _log.messages else "no error"
	check(words in first, 'expected an error with "%s", and got: %s' % [words, first])
	_log.messages.clear()


func forget_errors() -> int:
	var count := _log.messages.size()
	_log.messages.clear()
	return count


# Puts a node in the tree until the test ends.
func staged(node: Node) -> Node:
	tree.root.add_child(node)
	_nodes.append(node)
	return node


# What the command line answers with --json.
func cli(arguments: String) -> Dictionary:
	var output := []
	OS.execute(OS.get_environment("EDGEWISE"), (arguments + " --json").split(" "), output)
	return JSON.parse_string(output[0])


# A file on the disk that is the tests' own.
func scratch(name: String) -> String:
	return ProjectSettings.globalize_path("user://" + name)


func write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


# Two rooms of 3 x 3 side by side, with a closed door in the middle of the wall between them.
func two_rooms() -> EdgewiseDungeon:
	var dungeon := EdgewiseDungeon.new()
	var level := dungeon.get_level(0)
	level.add_room(Rect2i(0, 0, 3, 3))
	level.add_room(Rect2i(3, 0, 3, 3))
	level.set_mark(door(), {kind = "door"})
	return dungeon


func door() -> Array[Vector2i]:
	return [Vector2i(2, 1), Vector2i(3, 1)]


# One of the kinds of edit that a game makes. Some are refused, which is no fault here.
func edit_at_random(level: EdgewiseLevel, random: RandomNumberGenerator) -> void:
	var tiles := level.get_floor().get_tiles()
	var tile := tiles[random.randi() % tiles.size()]
	var edge := [tile, tile + [Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT][random.randi() % 3]]
	var area := Rect2i(tile, Vector2i(random.randi_range(1, 7), random.randi_range(1, 7)))
	var doors := level.get_doors()
	var ids := level.get_entities()
	match random.randi() % 11:
		0:
			level.paint(random.randi() % 40, area)
		1:
			level.erase(Rect2i(tile, Vector2i(2, 2)))
		2:
			var kinds := ["door", "wall", "window", "low_wall", "curtain", "opening"]
			level.set_mark(edge, {kind = kinds[random.randi() % kinds.size()]})
		3:
			level.force_door(doors[random.randi() % doors.size()])
		4:
			level.set_ground("water", area)
		5:
			level.add_entity({at = tile, name = "brazier"})
		6:
			level.update_entity(ids[random.randi() % ids.size()], {at = tile})
		7:
			level.set_contents(tile, {items = [{id = "gem"}]})
		8:
			level.get_dungeon().undo()
		9:
			level.add_entity({at = tile, name = "knight", faction = "party"})
			level.update_fog("party", {radius = 7})
		10:
			level.set_lights([{at = Vector2(tile) + Vector2(0.5, 0.5), range = 5}])
	forget_errors()
