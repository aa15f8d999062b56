@tool
@icon("icons/map_3d.svg")
class_name EdgewiseMap3D
extends Node3D
## Shows a level in 3D: floors, ceilings, walls, doors, stairs and lights, with collision.
##
## The map's x is X and its y is Z, and the floor is at Y = 0. It follows every edit of the level at
## the end of the frame, and replaces only the nodes that differ. A door that opens only swings.

## Something on these tiles was built anew.
signal rebuilt(area: Rect2i)

const _Chunks := preload("parts/chunks.gd")
const _Chunk := preload("parts/chunk_3d.gd")

@export var dungeon: EdgewiseDungeon:
	set(value):
		dungeon = value
		_restart()
## Which of the dungeon's levels to show, counted from 0.
@export_range(0, 1023) var level_index := 0:
	set(value):
		level_index = value
		_restart()
@export_flags_3d_physics var collision_layer := 1:
	set(value):
		collision_layer = value
		_restart()

@export_group("Shape")
@export_range(0.1, 10, 0.01, "or_greater", "suffix:m") var tile_size := 2.0:
	set(value):
		tile_size = value
		_restart()
@export_range(0.1, 10, 0.01, "or_greater", "suffix:m") var wall_height := 2.5:
	set(value):
		wall_height = value
		_restart()
## From a hundredth to a third of a tile.
@export_range(0.01, 1, 0.01, "or_greater", "suffix:m") var wall_thickness := 0.25:
	set(value):
		wall_thickness = value
		_restart()
## They are never shown in the editor, so that one can look in from above.
@export var ceilings := true:
	set(value):
		ceilings = value
		_restart()
## How long a door takes to open or shut.
@export_range(0, 3, 0.01, "or_greater", "suffix:s") var swing_time := 0.4:
	set(value):
		swing_time = value
		_restart()

@export_group("Look")
## The name of a built-in set of art, or the path of a biome file. Empty for the level's own.
@export var biome := "":
	set(value):
		biome = value
		_mesher = null
		_restart()
## Your own materials, by kind of surface: floor, ceiling, wall, wall_top, frame, door, bars,
## curtain, stairs, dark or teleporter. A key such as "floor water" or "wall vault" is for one
## ground or theme. A change shows when the whole dictionary is assigned.
@export var materials: Dictionary[String, Material] = {}:
	set(value):
		materials = value
		_restart()
## Your own scenes, each in place of a kind of piece and its collision: floor, ceiling, wall,
## corner, low_wall, window, curtain, doorway, door, stairs_up, stairs_down, pit, teleporter or
## light. A door's [code]set_open(is_open)[/code] is called if it has one, and otherwise it is
## hidden while open. A change shows when the whole dictionary is assigned.
@export var scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		scenes = value
		_restart()
## Multiplies the brightness of the level's lights.
@export_range(0, 16, 0.01) var light_energy := 2.0:
	set(value):
		light_energy = value
		_restart()
@export var light_shadows := true:
	set(value):
		light_shadows = value
		_restart()

var _chunks := _Chunks.new(self)
var _mesher: EdgewiseMesher


## The level that it shows, or [code]null[/code].
func get_level() -> EdgewiseLevel:
	return _chunks.level


## The middle of a tile, on the floor.
func map_to_local(tile: Vector2i) -> Vector3:
	return Vector3(tile.x + 0.5, 0, tile.y + 0.5) * tile_size


## The tile under a point.
func local_to_map(point: Vector3) -> Vector2i:
	return Vector2i((Vector2(point.x, point.z) / tile_size).floor())


## The leaf or scene of the door between two tiles, or [code]null[/code].
func get_door_node(edge: Array) -> Node3D:
	var ordered := edge.duplicate()
	ordered.sort()
	for chunk: _Chunk in _chunks.nodes.values():
		if chunk.doors.has(ordered):
			return chunk.doors[ordered]
	return null


## Catches up with the level now, and not at the end of the frame.
func update_now() -> void:
	_chunks.update()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_level() else ["It needs a dungeon that has a level %d." % level_index]


func _restart() -> void:
	_chunks.follow(dungeon, level_index)
	update_configuration_warnings()


func _get_area() -> Rect2i:
	if not _mesher:
		_mesher = EdgewiseMesher.create(biome)
	# Building nothing tries the options, so that a bad one is one error and not one a chunk.
	var is_sound := _mesher != null and _has_3d_scenes() and not _build(Rect2i()).is_empty()
	return _mesher.get_bounds(get_level()) if is_sound else Rect2i()


func _has_3d_scenes() -> bool:
	for kind in scenes:
		if scenes[kind] and not _is_3d(scenes[kind].get_state()):
			push_error('EdgewiseMap3D: the root of the scene for "%s" is no Node3D' % kind)
			return false
	return true


static func _is_3d(scene: SceneState) -> bool:
	if scene.get_base_scene_state():
		return _is_3d(scene.get_base_scene_state())
	return scene.get_node_count() > 0 and ClassDB.is_parent_class(scene.get_node_type(0), &"Node3D")


func _make_chunk(area: Rect2i) -> Node:
	var chunk := _Chunk.new(area, self)
	chunk.position = Vector3(area.position.x, 0, area.position.y) * tile_size
	chunk.collision_layer = collision_layer
	return chunk


func _refresh_chunk(chunk: _Chunk, kinds: Array) -> void:
	if kinds == [&"fog"]:
		return
	var changed := chunk.set_built(_build(chunk.area))
	chunk.show_door_states(get_level())
	if changed:
		rebuilt.emit(chunk.area)


func _build(area: Rect2i) -> Dictionary:
	var options := {
		tile_size = tile_size,
		wall_height = wall_height,
		wall_thickness = wall_thickness,
		ceilings = ceilings and not Engine.is_editor_hint(),
		left_out = scenes.keys().filter(func(kind: String) -> bool: return scenes[kind] != null),
		area = area,
		origin = area.position,
	}
	return _mesher.build(get_level(), options)
