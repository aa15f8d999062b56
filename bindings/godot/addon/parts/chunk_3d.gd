@tool
extends StaticBody3D
# The meshes, collision, doors, lights and users' scenes of one square of a level.

const Door := preload("door_3d.gd")

var area: Rect2i
# What EdgewiseMesher.build gave for it.
var built := {}
# By edge: a Door, or the user's scene.
var doors: Dictionary[Array, Node3D] = {}

# By the entry of `built` that each was made from. A node stays for as long as its entry does.
var _nodes: Dictionary[Dictionary, Node3D] = {}
var _map: EdgewiseMap3D


func _init(tiles: Rect2i, map: EdgewiseMap3D) -> void:
	area = tiles
	_map = map


# False if it had just these already.
func set_built(meshes: Dictionary) -> bool:
	if meshes == built:
		return false
	built = meshes
	var old := _nodes
	_nodes = {}
	doors.clear()
	var makers := {
		surfaces = _make_surface, doors = _make_door, lights = _make_light, pieces = _make_piece
	}
	for list: String in makers:
		var make: Callable = makers[list]
		for entry: Dictionary in built.get(list, []):
			if not _nodes.has(entry):
				_nodes[entry] = old[entry] if old.has(entry) else make.call(entry)
			old.erase(entry)
			if list == "doors" or (list == "pieces" and entry.kind == "door"):
				doors[entry.edge] = _nodes[entry]
	for node: Node3D in old.values():
		remove_child(node)
		node.queue_free()
	for node: Node3D in _nodes.values():
		if not node.get_parent():
			add_child(node)
	return true


func show_door_states(level: EdgewiseLevel) -> void:
	for edge in doors:
		var node := doors[edge]
		var is_open: bool = level.get_mark_at(edge).state == "open"
		if node.has_meta(&"is_open") and node.get_meta(&"is_open") == is_open:
			continue
		node.set_meta(&"is_open", is_open)
		# In the editor, a script that is no tool cannot be called.
		var script: Script = node.get_script()
		var runs := script != null and (script.is_tool() or not Engine.is_editor_hint())
		if runs and node.has_method(&"set_open"):
			node.call(&"set_open", is_open)
		else:
			node.visible = not is_open
			# That takes its bodies out of the world too.
			node.process_mode = PROCESS_MODE_DISABLED if is_open else PROCESS_MODE_INHERIT


func _make_surface(surface: Dictionary) -> Node3D:
	var shown := _make_mesh(surface)
	if surface.kind == "curtain":
		return shown
	var arrays: Array = surface.arrays
	var points: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var faces := PackedVector3Array()
	for index: int in arrays[Mesh.ARRAY_INDEX]:
		faces.append(points[index])
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.add_child(shown)
	return collider


func _make_mesh(surface: Dictionary) -> MeshInstance3D:
	var arrays: Array = surface.arrays
	var material := _users_material(surface)
	if material:
		# Ours need no tangents, but a normal map does.
		var tool := SurfaceTool.new()
		tool.create_from_arrays(arrays)
		tool.generate_tangents()
		arrays = tool.commit_to_arrays()
	else:
		material = surface.material
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	mesh.surface_set_material(0, material)
	var shown := MeshInstance3D.new()
	shown.name = surface.kind
	shown.mesh = mesh
	return shown


func _users_material(surface: Dictionary) -> Material:
	var kind: String = surface.kind
	for key: String in [kind + " " + surface.ground, kind + " " + surface.theme, kind]:
		if _map.materials.get(key):
			return _map.materials[key]
	return null


func _make_door(leaf: Dictionary) -> Node3D:
	var door := Door.new(_make_mesh(leaf.surface), leaf.shut_turn, leaf.open_turn, _map.swing_time)
	door.position = leaf.hinge
	door.collision_layer = collision_layer
	return door


func _make_light(light: Dictionary) -> Node3D:
	var lamp := OmniLight3D.new()
	lamp.position = light.position
	lamp.omni_range = light.range
	lamp.light_color = light.color
	lamp.light_energy = light.intensity * _map.light_energy
	lamp.shadow_enabled = light.shadows and _map.light_shadows
	return lamp


func _make_piece(piece: Dictionary) -> Node3D:
	var node: Node3D = _map.scenes[piece.kind].instantiate()
	var turn: float = piece.turn
	var place := Transform3D(Basis(Vector3.UP, deg_to_rad(turn)), piece.position)
	node.transform = place * node.transform
	node.set_meta(&"edgewise", piece)
	return node
