extends "player.gd"
# Gathers keys and opens doors until it has found its way down to the next level.

const Crawler := preload("res://crawler.gd")
const RULES := {moves = 4, doors = "unlocked", avoid_props = true}

var game: Crawler


func play() -> void:
	game = get_tree().current_scene
	var level := game.level
	await walk(level.find_path(game.hero, Vector2i(25, 18), RULES).tiles)
	await face(Vector2i.RIGHT)
	await take_screenshot()
	for errand in 20:
		if game.level != level:
			break
		await walk(next_errand())
	check(game.level.get_index() == 1, "it reached the second level")
	check(not game.pack.is_empty(), "it took something")
	check(game.map.local_to_map(game.party.position) == game.tile, "the camera is on its tile")


# The way to the stairs; or else to an item, or through a door that it has the key of.
func next_errand() -> Array[Vector2i]:
	var level := game.level
	var way: Array[Vector2i] = level.find_path(game.hero, level.get_exit(), RULES).tiles
	if not way:
		var items := level.get_tiles_with_contents().filter(
			func(tile: Vector2i) -> bool: return level.get_contents_at(tile).items != []
		)
		way = level.find_path_to_nearest(game.hero, items, RULES).tiles
	for edge: Array in level.get_doors():
		var door: Dictionary = level.get_mark_at(edge)
		if not way and door.state == "locked" and door.key in game.pack:
			way = level.find_path_to_nearest(game.hero, edge, RULES).tiles
			if way:
				way.append(edge[1] if way[-1] == edge[0] else edge[0])
	return way


func walk(way: Array[Vector2i]) -> void:
	for i in range(1, way.size()):
		await face(way[i] - way[i - 1])
		# A door and a foe may each take a try.
		for attempt in 3:
			if game.tile == way[i - 1]:
				await act(KEY_W)


func face(way: Vector2i) -> void:
	while Crawler.WAYS[posmod(game.facing, 4)] != way:
		await act(KEY_E)


func act(key: Key) -> void:
	press(key)
	await get_tree().process_frame
	while game.motion and game.motion.is_running():
		await get_tree().process_frame
