extends "suite.gd"
# Levels in Godot's own types, and their signals.


func test_walls_follow_from_rooms_and_openings() -> void:
	var level := EdgewiseDungeon.new().get_level(0)
	var rooms: Dictionary[Vector2i, int] = {}
	for area: Rect2i in [Rect2i(-2, -1, 3, 2), Rect2i(1, -1, 2, 4), Rect2i(-1, 1, 2, 1)]:
		var id := level.add_room(area)
		for tile in EdgewiseGrid.from_tiles([area]).get_tiles():
			rooms[tile] = id
	var opening: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0)]
	level.set_mark(opening, {kind = "opening"})

	var walls := []
	for tile in EdgewiseGrid.create(Rect2i(-4, -3, 9, 8), 1).get_tiles():
		same(level.is_tile_valid(tile), rooms.has(tile))
		var room: Variant = level.get_room_at(tile)
		same(room.id if room else null, rooms.get(tile))
		for other: Vector2i in [tile + Vector2i.RIGHT, tile + Vector2i.DOWN]:
			var is_wall: bool = rooms.get(tile) != rooms.get(other) and [tile, other] != opening
			same(level.is_passable(other, tile), rooms.has(tile) and not is_wall)
			if is_wall:
				walls.append([tile, other])
	same(level.get_walls().size(), walls.size())
	check(walls.all(level.get_walls().has))
	same(level.get_room_tiles(2), [Vector2i(-1, 1), Vector2i(0, 1)])


func test_answers_have_their_declared_types() -> void:
	var level := two_rooms().get_level(0)
	var id := level.add_entity({at = Vector2i(0, 0), size = Vector2i(2, 2), props = {hp = 3}})
	var ids: Array[int] = level.get_entities()
	var edges: Array[Array] = level.get_walls()
	var edge: Array[Vector2i] = edges[0]
	var tiles: Array[Vector2i] = level.find_path(id, Vector2i(1, 1)).tiles
	var outline: PackedVector2Array = level.get_outlines()[0].points
	same([ids, edge.size(), tiles[-1], outline.is_empty()], [[id], 2, Vector2i(1, 1), false])
	same(level.get_entity(id).props, {"hp": 3})
	same(level.get_entity_at(Vector2i(5, 2)), null)
	# The same calls, when GDScript does not know the types.
	same(level.call("get_entities"), ids)
	same(level.call("get_bounds"), Rect2i(0, 0, 6, 3))


func test_editing_and_undo() -> void:
	var dungeon := two_rooms()
	var level := dungeon.get_level(0)
	var before := dungeon.to_json()
	same(level.lock_door(door()), OK)
	same(level.open_door(door()), ERR_UNAVAILABLE)
	check("locked" in EdgewiseDungeon.get_last_error())
	same(dungeon.undo(), true)
	same(dungeon.to_json(), before)


func test_layers_carry_a_games_own_rules() -> void:
	var level := EdgewiseDungeon.new().get_level(0)
	level.add_room(Rect2i(0, 0, 5, 2))
	var fire := EdgewiseGrid.create(level.get_bounds())
	fire.set_value(Vector2i(2, 0), 1)
	var round_it := level.find_path(Vector2i(0, 0), Vector2i(4, 0), {moves = 4, blocked = fire})
	near(round_it.cost, 6)
	fire.set_value(Vector2i(2, 0), 300)
	fire.set_value(Vector2i(2, 1), 400)
	near(level.find_path(Vector2i(0, 0), Vector2i(4, 0), {moves = 4, extra_cost = fire}).cost, 304)
	var smoke := EdgewiseGrid.from_tiles([Rect2i(2, 0, 1, 2)])
	same(level.sees(Vector2i(0, 0), Vector2i(4, 0)), true)
	same(level.sees(Vector2i(0, 0), Vector2i(4, 0), {opaque = smoke}), false)
	var costs: EdgewiseGrid = level.get_reach(Vector2i(0, 0), 1).costs
	same([costs.has_tile(Vector2i(0, 0)), costs.get_value(Vector2i(99, 0))], [true, INF])
	same(level.get_room_ids().get_value(Vector2i(99, 0)), -1.0)


func test_fog_remembers() -> void:
	var level := two_rooms().get_level(0)
	level.add_entity({at = Vector2i(1, 1), faction = "party"})
	var seen := []
	for action: Callable in [level.close_door, level.open_door, level.close_door]:
		action.call(door())
		level.update_fog("party")
		seen.append(level.get_fog("party").get_value(Vector2i(4, 1)))
	same(seen, [0.0, 2.0, 1.0])


func record(level: EdgewiseLevel) -> Array:
	var heard := []
	for each in ClassDB.class_get_signal_list("EdgewiseLevel", true):
		var name: String = each.name
		level.connect(name, func(...arguments: Array) -> void: heard.append([name] + arguments))
	return heard


func test_signals_tell_what_changed() -> void:
	var dungeon := two_rooms()
	var heard := record(dungeon.get_level(0))
	var edits := []
	dungeon.changed.connect(edits.append.bind(true))
	var level := dungeon.get_level(0)

	level.open_door(door())
	same(heard, [["changed", &"edges", Rect2i(2, 1, 2, 1)], ["door_changed", door()]])
	heard.clear()
	level.open_door(door())
	level.get_walls()
	same([heard, edits.size()], [[], 1])

	var id := level.add_entity({at = Vector2i(0, 1)})
	same(heard, [["changed", &"entities", Rect2i(0, 1, 1, 1)], ["entity_added", id]])
	level.move(id, level.find_path(id, Vector2i(5, 1)).tiles)
	level.remove_entity(id)
	level.clear_mark(door())
	dungeon.undo()
	same(
		heard.filter(func(each: Array) -> bool: return each[0] != "changed"),
		[
			["entity_added", id],
			["entity_moved", id, Vector2i(0, 1), Vector2i(5, 1)],
			["entity_removed", id],
			["door_changed", door()],
			["door_changed", door()],
		]
	)


func test_a_handler_may_edit() -> void:
	var level := two_rooms().get_level(0)
	var weak := weakref(level) as WeakRef
	level.door_changed.connect(
		func(edge: Array[Vector2i]) -> void: (weak.get_ref() as EdgewiseLevel).close_door(edge)
	)
	same(level.open_door(door()), OK)
	same(level.get_mark_at(door()).state, "closed")


func test_a_crowd_moves_entities_and_signals() -> void:
	var level := two_rooms().get_level(0)
	level.open_door(door())
	var id := level.add_entity({at = Vector2i(0, 0)})
	var crowd := EdgewiseCrowd.create(level)
	crowd.add(id)
	crowd.send(id, Vector2i(5, 2))
	var heard := record(level)
	for tick in 10:
		crowd.tick()
	same(crowd.has_arrived(id), true)
	same(crowd.get_level(), level)
	var moves := heard.filter(func(each: Array) -> bool: return each[0] == "entity_moved")
	same(moves[-1][3], Vector2i(5, 2))


func test_a_level_outlives_its_dungeon() -> void:
	var dungeon := two_rooms()
	var weak_dungeon := weakref(dungeon) as WeakRef
	var level := dungeon.get_level(0)
	same(level.get_dungeon(), dungeon)
	dungeon = null
	same(weak_dungeon.get_ref(), null)
	same(level.open_door(door()), OK)
	same(level.get_dungeon().get_level(0), level)

	var weak_level := weakref(level) as WeakRef
	level = null
	same(weak_level.get_ref(), null)


func test_a_removed_level_refuses_until_it_is_back() -> void:
	var dungeon := EdgewiseDungeon.generate({levels = 2})
	var level := dungeon.get_level(1)
	var walls := level.get_walls()
	var crowd := EdgewiseCrowd.create(level)
	var heard := record(level)
	dungeon.remove_level(1)
	same(heard[0][1], &"all")
	same(level.get_walls(), [])
	was_refused("EdgewiseLevel.get_walls: there is no level 1")
	crowd.tick()
	was_refused("there is no level 1")
	dungeon.undo()
	same(level.get_walls(), walls)


func test_signals_of_a_handlers_edit_come_in_order_and_undo_can_be_told() -> void:
	var dungeon := two_rooms()
	var level := dungeon.get_level(0)
	var id := level.add_entity({at = Vector2i(0, 0)})
	var teleport := func(moved: int, _from: Vector2i, to: Vector2i) -> void:
		if to == Vector2i(1, 0) and not dungeon.is_undoing():
			level.update_entity(moved, {at = Vector2i(5, 2)})
	var places: Array[Vector2i] = []
	var follow := func(_id: int, _from: Vector2i, to: Vector2i) -> void: places.append(to)
	level.entity_moved.connect(teleport)
	level.entity_moved.connect(follow)
	level.update_entity(id, {at = Vector2i(1, 0)})
	dungeon.undo()
	dungeon.undo()
	same(places, [Vector2i(1, 0), Vector2i(5, 2), Vector2i(1, 0), Vector2i(0, 0)])
	same([dungeon.get_redo_count(), dungeon.is_undoing()], [2, false])
	level.entity_moved.disconnect(teleport)


func test_being_blocked_is_no_error() -> void:
	var level := two_rooms().get_level(0)
	var id := level.add_entity({at = door()[0]})
	same(level.add_entity({at = door()[0]}), -1)
	same(level.move(id, door()), {})
	same(level.advance(id, level.find_path(id, door()[1]).tiles, 5).steps, 0)
	same(forget_errors(), 0)


func test_the_native_file_is_text_and_takes_no_other_formats_name() -> void:
	var dungeon := two_rooms()
	same(EdgewiseDungeon.from_json(dungeon.to_json()).to_json(), dungeon.to_json())
	same(dungeon.save_file("user://other.tmx"), ERR_INVALID_PARAMETER)
	was_refused("convert()")
