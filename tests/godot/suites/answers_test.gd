extends "suite.gd"
# The add-on's seeds and answers are the command line's.

var file := scratch("answers.json")


func tomb() -> EdgewiseLevel:
	cli("generate --seed 11 --rooms 14 --fit 2x2 --theme tomb -o " + file)
	return EdgewiseDungeon.load_file(file).get_level(0)


func tiles_in(pairs: Array) -> Array[Vector2i]:
	var tiles: Array[Vector2i] = []
	for pair: Array in pairs:
		tiles.append(Vector2i(pair[0], pair[1]))
	return tiles


func at(tile: Vector2i) -> String:
	return "%d,%d" % [tile.x, tile.y]


func some_tiles(level: EdgewiseLevel, count: int) -> Array[Vector2i]:
	var all := level.get_floor().get_tiles().filter(
		func(tile: Vector2i) -> bool: return level.get_entity_at(tile) == null
	)
	var picked: Array[Vector2i] = []
	for i in count:
		picked.append(all[(i * 7919 + 13) % all.size()])
	return picked


func test_seeds_give_the_same_bytes() -> void:
	var cases := {
		"--seed 0": {},
		"--seed 7": {"seed": 7},
		"--seed 9223372036854775807": {seed = 9223372036854775807},
		"--seed 18446744073709551615": {seed = "18446744073709551615"},
		"--seed höhle --style cave": {seed = "höhle", style = "cave"},
		"--seed 2 --style keep --levels 3": {seed = 2, style = &"keep", levels = 3},
		"--seed 3 --style maze --size 12x9": {seed = 3, style = "maze", size = Vector2i(12, 9)},
		"--seed 4 --rooms 30 --locks 3 --fit 2x2":
		{seed = 4, rooms = 30, locks = 3, fit = Vector2i(2, 2)},
		"--seed 5 --theme mine --party-level 3": {seed = 5, theme = "mine", party_level = 3},
	}
	for number in range(100, 120):
		cases["--seed %d" % number] = {seed = number}
	for flags: String in cases:
		cli("generate %s -o %s" % [flags, file])
		same(EdgewiseDungeon.generate(cases[flags]).to_json(), FileAccess.get_file_as_string(file))


func test_counts() -> void:
	var level := tomb()
	var info: Dictionary = cli("info " + file).levels[0]
	same(level.get_walls().size(), int(info.wall_edges))
	same(level.get_doors().size(), int(info.doors))
	same(level.get_rooms().size(), int(info.rooms))
	same(level.get_entities().size(), int(info.entities))
	same(level.get_floor().get_tiles().size(), int(info.floor_tiles))
	same(level.get_start(), tiles_in([info.start])[0])


func test_paths_under_rules() -> void:
	var level := tomb()
	var pit := Rect2i(level.get_bounds().get_center(), Vector2i(3, 3))
	var cases := {
		"--doors as-is": {},
		"--doors all": {doors = "all"},
		"--doors all --moves 4 --door-cost 3": {doors = "all", moves = 4, door_cost = 3},
		"--doors all --size 2x2": {doors = "all", footprint = Vector2i(2, 2)},
		"--doors all --avoid-entities --rules dnd5e":
		{doors = "all", avoid_entities = true, rules = "dnd5e"},
		"--doors all --blocked %s,3,3" % at(pit.position):
		{doors = "all", blocked = EdgewiseGrid.from_tiles([pit])},
	}
	var ends := some_tiles(level, 7)
	var found := 0
	for flags: String in cases:
		for i in range(1, ends.size()):
			var journey := "--from %s --to %s" % [at(ends[i - 1]), at(ends[i])]
			var theirs := cli("path %s %s %s" % [file, journey, flags])
			var ours := level.find_path(ends[i - 1], ends[i], cases[flags])
			same(ours.tiles, tiles_in(theirs.tiles))
			same(ours.outcome, theirs.outcome)
			if theirs.length != null:
				near(ours.cost, theirs.length)
				found += 1
	check(found > 15, "too few paths were found to compare")


func test_reach_sight_and_areas() -> void:
	var level := tomb()
	for tile in some_tiles(level, 5):
		var place := "%s --from %s" % [file, at(tile)]
		var reach := cli("reach %s --budget 6 --doors unlocked" % place)
		var costs: EdgewiseGrid = level.get_reach(tile, 6, {doors = "unlocked"}).costs
		same(costs.get_tiles(), tiles_in(reach.tiles))
		for i in costs.get_tiles().size():
			near(costs.get_value(costs.get_tiles()[i]), reach.costs[i])
		same(
			level.get_fov(tile, {radius = 9}).get_tiles(),
			tiles_in(cli("sight %s --radius 9" % place).tiles)
		)
		var aim := tile + Vector2i(4, 1)
		same(
			level.get_area("cone", tile, 5, {toward = aim}).get_tiles(),
			tiles_in(cli("area %s --shape cone --length 5 --toward %s" % [place, at(aim)]).tiles)
		)


func test_light() -> void:
	var level := tomb()
	level.add_entity({at = level.get_start(), light = {range = 6, color = Color.ORANGE}})
	level.get_dungeon().save_file(file)
	var theirs := cli("light %s --ambient dark" % file)
	var brightness: EdgewiseGrid = level.get_light({ambient = "dark"}).brightness
	var tiles := brightness.get_tiles()
	check(tiles.size() > 5)
	same(tiles, tiles_in(theirs.tiles))
	same(Array(tiles.map(brightness.get_value)), theirs.light)


func test_crowd_plans() -> void:
	var dungeon := two_rooms()
	var level := dungeon.get_level(0)
	level.open_door(door())
	var west := level.add_entity({at = Vector2i(0, 1)})
	var east := level.add_entity({at = Vector2i(5, 1)})
	dungeon.save_file(file)
	var theirs := cli("crowd %s --move %d:5,1 --move %d:0,1" % [file, west, east])
	var ours := EdgewiseCrowd.plan(
		level, [{mover = west, to = Vector2i(5, 1)}, {mover = east, to = Vector2i(0, 1)}]
	)
	same(ours.solved, true)
	same(ours.paths[0], tiles_in(theirs.paths[0]))
	same(ours.paths[1], tiles_in(theirs.paths[1]))


func test_other_formats() -> void:
	var dungeon := tomb().get_dungeon()
	var map := scratch("answers.tmx")
	cli("convert %s %s" % [file, map])
	var written: Dictionary = dungeon.convert("answers.tmx").files[0]
	same(written.bytes, FileAccess.get_file_as_bytes(map))
	cli("convert %s %s" % [map, file])
	var imported := EdgewiseDungeon.load_file("user://answers.tmx")
	same(imported.to_json(), FileAccess.get_file_as_string(file))
