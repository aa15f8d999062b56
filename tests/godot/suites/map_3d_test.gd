extends "suite.gd"

const Chunk := preload("res://addons/edgewise/parts/chunk_3d.gd")
const EYE := Vector3(0, 1.4, 0)


func shown(dungeon: EdgewiseDungeon) -> EdgewiseMap3D:
	var map := EdgewiseMap3D.new()
	map.dungeon = dungeon
	staged(map)
	map.update_now()
	return map


func nodes_of(map: EdgewiseMap3D, type: String) -> Array[Node]:
	return map.find_children("*", type, true, false)


# Each mesh and light that is in the tree, by what it is and where.
func contents_of(map: EdgewiseMap3D) -> Array:
	var all := []
	for node: MeshInstance3D in nodes_of(map, "MeshInstance3D"):
		var material := node.mesh.surface_get_material(0)
		var triangles := hash(node.mesh.surface_get_arrays(0))
		all.append(str(material.resource_name, node.global_transform, triangles))
	for node: OmniLight3D in nodes_of(map, "OmniLight3D"):
		all.append(str(node.global_position, node.omni_range))
	all.sort()
	return all


# It meets only the fronts of triangles, so it also tells whether they face the right way.
func cast(map: EdgewiseMap3D, from: Vector3, to: Vector3) -> Dictionary:
	var ray := PhysicsRayQueryParameters3D.create(from, to)
	ray.hit_back_faces = false
	return map.get_world_3d().direct_space_state.intersect_ray(ray)


func is_blocked(map: EdgewiseMap3D, from: Vector2i, to: Vector2i) -> bool:
	return not cast(map, map.map_to_local(from) + EYE, map.map_to_local(to) + EYE).is_empty()


func scene_of(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


func test_rays_from_every_tile_find_no_hole() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for style: String in ["raid", "cave", "keep"]:
		var map := shown(EdgewiseDungeon.generate({seed = 4, style = style, levels = 2}))
		await tree.physics_frame
		for tile in map.get_level().get_floor().get_tiles():
			var eye := map.map_to_local(tile) + EYE
			for ray in 6:
				var way := Vector3(random.randfn(), random.randfn(0, 0.3), random.randfn())
				var hit := cast(map, eye, eye + way.normalized() * 500)
				check(not hit.is_empty(), "%s %s %s" % [style, tile, way])
		map.free()


func test_walls_collide_and_openings_do_not() -> void:
	var map := shown(two_rooms())
	map.get_level().set_mark([Vector2i(2, 0), Vector2i(3, 0)], {kind = "opening"})
	await tree.process_frame
	await tree.physics_frame
	for y in 3:
		same(is_blocked(map, Vector2i(2, y), Vector2i(3, y)), y > 0)
	var eye := map.map_to_local(Vector2i(2, 2)) + EYE
	var hit := cast(map, eye, eye + Vector3(5, 0, 0))
	near(hit.position.x, 3 * map.tile_size - map.wall_thickness / 2)


func test_a_door_swings_and_nothing_is_rebuilt() -> void:
	var map := shown(two_rooms())
	var leaf := map.get_door_node([door()[1], door()[0]])
	var shut := leaf.rotation_degrees.y
	var areas := []
	map.rebuilt.connect(areas.append)
	map.get_level().open_door(door())
	await tree.process_frame
	check(absf(leaf.rotation_degrees.y - shut) < 89, "it did not swing, but jumped")
	await tree.create_timer(map.swing_time + 0.2).timeout
	await tree.physics_frame
	near(absf(leaf.rotation_degrees.y - shut), 90)
	same([areas, map.get_door_node(door())], [[], leaf])
	same(is_blocked(map, door()[0], door()[1]), false)


func test_a_secret_door_looks_like_wall() -> void:
	var secret := two_rooms()
	secret.get_level(0).set_mark(door(), {kind = "door", secret = true})
	var plain := two_rooms()
	plain.get_level(0).clear_mark(door())
	same(contents_of(shown(secret)), contents_of(shown(plain)))


func test_after_any_edits_it_equals_a_new_one() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 3
	for style: String in ["raid", "cave"]:
		var options := {seed = 3, rooms = 8, style = style, theme = "tomb"}
		var dungeon := EdgewiseDungeon.generate(options)
		var map := shown(dungeon)
		map.swing_time = 0
		for turn in 25:
			for edit in random.randi_range(1, 4):
				edit_at_random(map.get_level(), random)
			map.update_now()
			var fresh := shown(dungeon)
			check(contents_of(map) == contents_of(fresh), "%s differs in turn %d" % [style, turn])
			fresh.free()


func test_an_edit_replaces_only_what_it_changes() -> void:
	var dungeon := EdgewiseDungeon.new()
	dungeon.get_level(0).add_room(Rect2i(0, 0, 64, 64))
	var map := shown(dungeon)
	var before := nodes_of(map, "MeshInstance3D")
	var areas := []
	map.rebuilt.connect(areas.append)
	map.get_level().set_mark([Vector2i(40, 40), Vector2i(41, 40)], {kind = "wall"})
	map.get_level().set_lights([{at = Vector2(41.5, 40.5), range = 4, color = Color.RED}])
	await tree.process_frame
	same(areas, [Rect2i(32, 32, 16, 16)])
	await tree.process_frame
	var gone := before.size() - before.filter(is_instance_valid).size()
	check(gone <= 2 and before.size() > 32, "%d of %d meshes went" % [gone, before.size()])
	var lamp: OmniLight3D = nodes_of(map, "OmniLight3D")[0]
	same(map.local_to_map(lamp.global_position), Vector2i(41, 40))
	same([lamp.omni_range, lamp.light_color], [8.0, Color.RED])


func test_users_materials() -> void:
	var map := shown(two_rooms())
	map.get_level().set_ground("lava", Rect2i(0, 0, 1, 1))
	var stone := StandardMaterial3D.new()
	var lava := StandardMaterial3D.new()
	map.materials = {"floor": stone, "floor lava": lava}
	map.update_now()
	var floors := []
	for node: MeshInstance3D in nodes_of(map, "MeshInstance3D"):
		var material: StandardMaterial3D = node.mesh.surface_get_material(0)
		if node.name == &"floor":
			floors.append(material)
			check(node.mesh.surface_get_arrays(0)[Mesh.ARRAY_TANGENT] != null)
		else:
			check(material.albedo_texture != null, node.name)
	same([floors.size(), floors.has(stone), floors.has(lava)], [2, true, true])


func test_users_scenes() -> void:
	var map := shown(two_rooms())
	map.scenes = {"wall": scene_of(Marker3D.new()), "door": scene_of(Path3D.new())}
	map.update_now()
	var walls := nodes_of(map, "Marker3D")
	same(walls.size(), map.get_level().get_walls().size())
	for wall: Marker3D in walls:
		var faced := map.local_to_map(wall.global_position + wall.global_basis.z)
		check(map.get_level().is_tile_valid(faced))
	var leaf := map.get_door_node(door())
	same([leaf.get_class(), leaf.visible], ["Path3D", true])
	map.get_level().open_door(door())
	map.update_now()
	same([map.get_door_node(door()), leaf.visible], [leaf, false])


func test_bad_settings_are_errors() -> void:
	var map := shown(two_rooms())
	map.scenes = {"wall": scene_of(Node2D.new())}
	map.update_now()
	was_refused("is no Node3D")
	map.scenes = {"wal": scene_of(Node3D.new())}
	map.update_now()
	was_refused('"wal"')
	map.scenes = {}
	map.wall_thickness = 5
	map.update_now()
	same(forget_errors(), 1)
