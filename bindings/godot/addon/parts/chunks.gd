@tool
extends RefCounted
# Keeps a child node for each square of tiles of a level, and says which of them an edit may have
# changed. All the edits of one frame are dealt with together, at its end.

# A chunk's art and meshes depend on no tile that is further from it than this.
const REACH := 8
const SIDE := 16

# Null while there is no such level.
var level: EdgewiseLevel
# By their top left tile.
var nodes: Dictionary[Vector2i, Node] = {}

var _dungeon: EdgewiseDungeon
var _index := 0
var _covered := Rect2i()
var _edits: Dictionary[StringName, Array] = {}
var _start_afresh := false
var _is_queued := false
# The map node, which has _get_area(), _make_chunk(area) and _refresh_chunk(chunk, kinds).
var _map: Node


func _init(map: Node) -> void:
	_map = map


# Drops every chunk at the next update, and builds them for this level.
func follow(dungeon: EdgewiseDungeon, index: int) -> void:
	if _dungeon:
		_dungeon.changed.disconnect(_on_dungeon_changed)
	if level:
		level.changed.disconnect(_on_level_changed)
	_dungeon = dungeon
	_index = index
	level = dungeon.get_level(index) if _has_level() else null
	if _dungeon:
		_dungeon.changed.connect(_on_dungeon_changed)
	if level:
		level.changed.connect(_on_level_changed)
	_start_afresh = true
	_queue_update()


func update() -> void:
	_is_queued = false
	if _start_afresh:
		_start_afresh = false
		_cover(Rect2i())
	var stale: Dictionary[Vector2i, Dictionary] = {}
	for what in _edits:
		for area: Rect2i in _edits[what]:
			for corner in _corners_in(area.grow(REACH).intersection(_covered.grow(SIDE))):
				stale.get_or_add(corner, {})[what] = true
	_edits.clear()

	var wanted := Rect2i()
	if level:
		wanted = _map.call(&"_get_area")
	for corner in _cover(wanted):
		stale[corner] = {&"all": true}
	for corner in stale:
		if _start_afresh:  # A handler of the map's signals has changed what it shows.
			return
		if nodes.has(corner):
			_map.call(&"_refresh_chunk", nodes[corner], stale[corner].keys())


func _has_level() -> bool:
	return _dungeon != null and _index >= 0 and _index < _dungeon.get_level_count()


func _on_dungeon_changed() -> void:
	if _has_level() != (level != null):
		follow(_dungeon, _index)


func _on_level_changed(what: StringName, area: Rect2i) -> void:
	if not _edits.has(what):
		_edits[what] = []
	# A level's own pictures are among its details, and may reach past its floor.
	var is_whole := what == &"all" or (what == &"details" and area == level.get_bounds())
	_edits[what].append(_covered if is_whole else area)
	_queue_update()


func _queue_update() -> void:
	if not _is_queued:
		_is_queued = true
		_update_if_queued.call_deferred()


func _update_if_queued() -> void:
	if _is_queued and is_instance_valid(_map):
		update()


# Makes and frees chunks until they cover just this area, and lists the new ones.
func _cover(area: Rect2i) -> Array[Vector2i]:
	var added: Array[Vector2i] = []
	if area == _covered:
		return added
	_covered = area
	for corner: Vector2i in nodes.keys():
		if not (area.has_area() and area.intersects(Rect2i(corner, Vector2i(SIDE, SIDE)))):
			_map.remove_child(nodes[corner])
			nodes[corner].queue_free()
			nodes.erase(corner)
	for corner in _corners_in(area):
		if not nodes.has(corner):
			nodes[corner] = _map.call(&"_make_chunk", Rect2i(corner, Vector2i(SIDE, SIDE)))
			_map.add_child(nodes[corner], false, Node.INTERNAL_MODE_FRONT)
			added.append(corner)
	return added


static func _corners_in(area: Rect2i) -> Array[Vector2i]:
	var corners: Array[Vector2i] = []
	if not area.has_area():
		return corners
	for y in range(area.position.y - posmod(area.position.y, SIDE), area.end.y, SIDE):
		for x in range(area.position.x - posmod(area.position.x, SIDE), area.end.x, SIDE):
			corners.append(Vector2i(x, y))
	return corners
