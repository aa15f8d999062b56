extends "player.gd"

const Skirmish := preload("res://skirmish.gd")

var game: Skirmish


func play() -> void:
	game = get_tree().current_scene
	var level := game.level
	var ogre := game.fighters("foes")[0]
	check(level.get_entity(ogre).size == Vector2i(2, 2), "the ogre is 2x2")
	var to_the_porch := level.find_path(ogre, Vector2i(1, 4), {doors = "all"})
	check(to_the_porch.outcome == "no_route", "the ogre fits through no door")
	check(EdgewiseDungeon.load_file("res://hall.json") != null, "load_file reads res://")

	var orders := {
		Vector2i(2, 5): Vector2i(7, 5),
		Vector2i(1, 4): Vector2i(5, 4),
		Vector2i(1, 6): Vector2i(5, 6),
	}
	for from: Vector2i in orders:
		await click(from)
		await click(orders[from])
	check(level.is_passable(Vector2i(3, 5), Vector2i(4, 5)), "walking opened the door")
	await end_turn()
	await end_turn()
	check(level.get_entity(ogre).at.x < 15, "the ogre left its den")
	await click(level.get_entity(game.fighters("party")[1]).at)
	point_at(Vector2i(8, 2))
	await take_screenshot()

	for turn in 20:
		for hero in game.fighters("party"):
			await fight(hero)
		await end_turn()
	check(not level.has_entity(ogre), "the heroes slew the ogre")


func fight(hero: int) -> void:
	await click(game.level.get_entity(hero).at)
	for foe in game.fighters("foes"):
		if game.can_attack(hero, foe):
			await click(game.level.get_entity(foe).at)


func point_at(tile: Vector2i) -> Vector2:
	var motion := InputEventMouseMotion.new()
	motion.position = game.get_global_transform_with_canvas() * game.map.map_to_local(tile)
	get_viewport().push_input(motion, true)
	return motion.position


func click(tile: Vector2i) -> void:
	var event := InputEventMouseButton.new()
	event.position = point_at(tile)
	event.button_index = MOUSE_BUTTON_LEFT
	event.button_mask = MOUSE_BUTTON_MASK_LEFT
	event.pressed = true
	get_viewport().push_input(event, true)
	await until_idle()


func end_turn() -> void:
	press(KEY_SPACE)
	await until_idle()


func until_idle() -> void:
	while game.is_busy and game.fighters("party") and game.fighters("foes"):
		await get_tree().process_frame
