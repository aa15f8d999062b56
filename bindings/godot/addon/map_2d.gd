@tool
@icon("icons/map_2d.svg")
class_name EdgewiseMap2D
extends Node2D
## Shows a level from above, with collision and light occluders for its walls and shut doors.
##
## It follows every edit of the level at the end of the frame, and rebuilds only the squares of
## 16 x 16 tiles that look or collide differently.

## The art, collision or occluders of these tiles were built anew.
signal rebuilt(area: Rect2i)

const _Chunks := preload("parts/chunks.gd")
const _Chunk := preload("parts/chunk_2d.gd")

@export var dungeon: EdgewiseDungeon:
	set(value):
		dungeon = value
		_restart()
## Which of the dungeon's levels to show, counted from 0.
@export_range(0, 1023) var level_index := 0:
	set(value):
		level_index = value
		_restart()
@export_range(1, 1024, 1, "suffix:px") var tile_size := 32:
	set(value):
		tile_size = clampi(value, 1, 1024)
		_restart()
## The name of a built-in set of art, or the path of a biome file. Empty for the level's own.
@export var biome := "":
	set(value):
		biome = value
		_renderer = null
		_restart()
## Shows only what this faction knows, and dims what it does not see now. Empty for no fog.
## See [method EdgewiseLevel.update_fog].
@export var fog_faction := "":
	set(value):
		fog_faction = value
		_restart()
## Shows secret doors and hidden traps, unless there is fog.
@export var show_secrets := false:
	set(value):
		show_secrets = value
		_restart()
## Turn it off to show creatures and props with nodes of your own.
@export var show_entities := true:
	set(value):
		show_entities = value
		_restart()
@export_flags_2d_physics var collision_layer := 1:
	set(value):
		collision_layer = value
		_restart()
@export_flags_2d_render var occluder_light_mask := 1:
	set(value):
		occluder_light_mask = value
		_restart()

var _chunks := _Chunks.new(self)
var _renderer: EdgewiseRenderer


## The level that it shows, or [code]null[/code].
func get_level() -> EdgewiseLevel:
	return _chunks.level


## The middle of a tile.
func map_to_local(tile: Vector2i) -> Vector2:
	return (Vector2(tile) + Vector2(0.5, 0.5)) * tile_size


## The tile under a point.
func local_to_map(point: Vector2) -> Vector2i:
	return Vector2i((point / tile_size).floor())


## Catches up with the level now, and not at the end of the frame.
func update_now() -> void:
	_chunks.update()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_level() else ["It needs a dungeon that has a level %d." % level_index]


func _restart() -> void:
	_chunks.follow(dungeon, level_index)
	update_configuration_warnings()


func _get_area() -> Rect2i:
	if not _renderer:
		_renderer = EdgewiseRenderer.create(biome) if biome else EdgewiseRenderer.create()
	return get_level().get_art_bounds() if _renderer else Rect2i()


func _make_chunk(area: Rect2i) -> Node:
	var chunk := _Chunk.new(area, _renderer)
	chunk.position = area.position * tile_size
	chunk.collision_layer = collision_layer
	chunk.use_parent_material = true
	chunk.light_mask = light_mask
	return chunk


func _refresh_chunk(chunk: _Chunk, kinds: Array) -> void:
	var fog: Variant = null
	if fog_faction:
		fog = get_level().get_fog(fog_faction, chunk.area.grow(2)).get_cells()
	# A change of fog is reported for the whole level, so most chunks end here.
	if kinds == [&"fog"] and fog == chunk.fog:
		return
	chunk.fog = fog

	var changed := chunk.set_frame(_list_art(chunk.area))
	if &"rooms" in kinds or &"edges" in kinds or &"details" in kinds or &"all" in kinds:
		changed = _refresh_walls(chunk) or changed
	if changed:
		rebuilt.emit(chunk.area)


func _list_art(area: Rect2i) -> Dictionary:
	var options := {
		corner = area.position,
		size = area.size * tile_size,
		zoom = tile_size,
		outside = false,
		secrets = show_secrets,
		entities = show_entities,
	}
	if fog_faction:
		options.fog = fog_faction
	return _renderer.get_draw_list(get_level(), options)


func _refresh_walls(chunk: _Chunk) -> bool:
	var level := get_level()
	var solid := _wall_lines(chunk.area)
	var opaque := solid.duplicate()
	for edge: Array in level.get_marked_edges(chunk.area):
		var before: Vector2i = edge[0]
		var after: Vector2i = edge[1]
		if not chunk.area.has_point(after):
			continue
		var along := Vector2i.ONE - (after - before)
		var start := (after - chunk.area.position) * tile_size
		var line := PackedVector2Array([start, start + along * tile_size])
		if not level.is_passable(before, after) and not level.is_passable(after, before):
			solid.append(line)
		if level.blocks_sight(edge):
			opaque.append(line)

	var segments := PackedVector2Array()
	for line in solid:
		for i in range(1, line.size()):
			segments.append_array([line[i - 1], line[i]])
	var changed := chunk.set_barriers(segments)
	return chunk.set_shades(opaque, occluder_light_mask) or changed


# The walls of an area, in pixels from its corner. Areas side by side share none.
func _wall_lines(area: Rect2i) -> Array[PackedVector2Array]:
	# Cut a little way off the grid, where no straight wall runs.
	var square := PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN])
	var cutter := Transform2D(0, area.size, 0, Vector2(-0.25, -0.25)) * square
	var lines: Array[PackedVector2Array] = []
	for outline: Dictionary in get_level().get_outlines({area = area.grow(1)}):
		var points: PackedVector2Array = outline.points
		if outline.closed:
			points.append(points[0])
		points = Transform2D(0, -Vector2(area.position)) * points
		for part in Geometry2D.intersect_polyline_with_polygon(points, cutter):
			lines.append(Transform2D().scaled(Vector2.ONE * tile_size) * part)
	return lines
