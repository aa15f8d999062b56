extends "suite.gd"

const Chunk := preload("res://addons/edgewise/parts/chunk_2d.gd")


func shown(dungeon: EdgewiseDungeon, faction := "") -> EdgewiseMap2D:
	var map := EdgewiseMap2D.new()
	map.dungeon = dungeon
	map.fog_faction = faction
	staged(map)
	map.update_now()
	return map


func contents_of(map: EdgewiseMap2D) -> Dictionary:
	var all := {}
	for chunk: Chunk in map.get_children(true):
		all[chunk.area] = [chunk.frame, chunk.barriers, chunk.shades]
	return all


func is_blocked(map: EdgewiseMap2D, from: Vector2i, to: Vector2i) -> bool:
	var ray := PhysicsRayQueryParameters2D.create(map.map_to_local(from), map.map_to_local(to))
	return not map.get_world_2d().direct_space_state.intersect_ray(ray).is_empty()


func is_shaded(map: EdgewiseMap2D, from: Vector2i, to: Vector2i) -> bool:
	for occluder: LightOccluder2D in map.find_children("*", "LightOccluder2D", true, false):
		var line := occluder.global_transform * occluder.occluder.polygon
		for i in range(1, line.size()):
			var eye := map.map_to_local(from)
			var target := map.map_to_local(to)
			if Geometry2D.segment_intersects_segment(line[i - 1], line[i], eye, target) != null:
				return true
	return false


func test_collision_is_where_no_step_is() -> void:
	for style: String in ["raid", "cave", "keep"]:
		var map := shown(EdgewiseDungeon.generate({seed = 5, style = style}))
		var level := map.get_level()
		await tree.physics_frame
		for tile in level.get_floor().get_tiles():
			for step: Vector2i in [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]:
				var next := tile + step
				var is_open := level.is_passable(tile, next) or level.is_passable(next, tile)
				check(is_blocked(map, tile, next) != is_open, "%s %s %s" % [style, tile, step])
		map.free()


func test_each_mark_stops_bodies_and_light_as_it_should() -> void:
	var map := shown(two_rooms())
	var cases := {
		{kind = "door"}: [true, true],
		{kind = "door", state = "open"}: [false, false],
		{kind = "door", see_through = true}: [true, false],
		{kind = "door", secret = true}: [true, true],
		{kind = "window"}: [true, false],
		{kind = "curtain"}: [false, true],
		{kind = "opening"}: [false, false],
		{kind = "wall"}: [true, true],
	}
	for mark: Dictionary in cases:
		map.get_level().set_mark(door(), mark)
		await tree.process_frame
		await tree.physics_frame
		var edge := door()
		same([is_blocked(map, edge[0], edge[1]), is_shaded(map, edge[0], edge[1])], cases[mark])


func test_after_any_edits_it_equals_a_new_one() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 2
	for case: Array in [["raid", ""], ["raid", "party"], ["cave", "party"]]:
		var dungeon := EdgewiseDungeon.generate({seed = 3, style = case[0], theme = "tomb"})
		var map := shown(dungeon, case[1])
		for turn in 60:
			for edit in random.randi_range(1, 3):
				edit_at_random(map.get_level(), random)
			map.update_now()
			var fresh := shown(dungeon, case[1])
			check(contents_of(map) == contents_of(fresh), "%s differs in turn %d" % [case, turn])
			fresh.free()


func test_a_far_room_within_a_square_shows() -> void:
	var dungeon := EdgewiseDungeon.new()
	dungeon.get_level(0).add_room(Rect2i(0, 0, 1, 1))
	var map := shown(dungeon)
	map.get_level().add_room(Rect2i(14, 14, 1, 1))
	map.update_now()
	check(contents_of(map) == contents_of(shown(dungeon)))


func test_an_edit_rebuilds_only_what_it_changes() -> void:
	var dungeon := EdgewiseDungeon.new()
	var level := dungeon.get_level(0)
	level.add_room(Rect2i(0, 0, 100, 100))
	var hero := level.add_entity({at = Vector2i(40, 40), name = "knight", faction = "party"})
	level.update_fog("party", {radius = 3})
	var map := shown(dungeon, "party")
	var areas := []
	map.rebuilt.connect(areas.append)

	level.set_mark([Vector2i(41, 40), Vector2i(42, 40)], {kind = "door"})
	level.update_entity(hero, {at = Vector2i(40, 41)})
	level.update_fog("party", {radius = 3})
	same(areas, [])
	await tree.process_frame
	same(areas, [Rect2i(32, 32, 16, 16)])

	areas.clear()
	level.set_contents(Vector2i(40, 40), {note = "This is not drawn."})
	await tree.process_frame
	same(areas, [])


func test_it_follows_levels_that_come_and_go() -> void:
	var dungeon := two_rooms()
	var map := shown(dungeon)
	map.level_index = 1
	await tree.process_frame
	same(map.get_child_count(true), 0)
	dungeon.add_level(dungeon.get_level(0))
	await tree.process_frame
	check(map.get_child_count(true) > 0)
	dungeon.undo()
	await tree.process_frame
	same(map.get_child_count(true), 0)
	map.level_index = 0
	map.free()
	dungeon.get_level(0).open_door(door())
	await tree.process_frame


func test_a_scene_stores_the_dungeon_and_no_chunks() -> void:
	var scene := PackedScene.new()
	scene.pack(shown(load("res://maps/crypt.json")))
	ResourceSaver.save(scene, "user://map.tscn")
	check('path="res://maps/crypt.json"' in FileAccess.get_file_as_string("user://map.tscn"))
	same(scene.get_state().get_node_count(), 1)


func test_a_bad_biome_is_an_error() -> void:
	var map := shown(two_rooms())
	map.biome = "res://absent"
	await tree.process_frame
	was_refused("res://absent")
	same(map.local_to_map(Vector2(-1, 33)), Vector2i(-1, 1))


func test_it_can_be_changed_while_it_rebuilds() -> void:
	var map := EdgewiseMap2D.new()
	map.dungeon = EdgewiseDungeon.generate({seed = 7})
	map.rebuilt.connect(func(_area: Rect2i) -> void: map.biome = "forge", CONNECT_ONE_SHOT)
	staged(map)
	map.update_now()
	map.update_now()
	same(map.biome, "forge")
	var fresh := shown(map.dungeon)
	fresh.biome = "forge"
	fresh.update_now()
	same(contents_of(map), contents_of(fresh))
