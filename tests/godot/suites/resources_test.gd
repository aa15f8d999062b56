extends "suite.gd"
# Dungeons as resources. The files in res://maps were there when the project was imported.

const UNCACHED := ResourceLoader.CACHE_MODE_IGNORE


func test_a_native_file_loads_and_other_json_stays_json() -> void:
	var dungeon: EdgewiseDungeon = load("res://maps/crypt.json")
	same(dungeon.to_json(), EdgewiseDungeon.generate({seed = 7}).to_json())
	write("user://scores.json", '{"format": "scores", "best": "edgewise"}')
	check(load("user://scores.json") is JSON)
	check(ResourceLoader.load("res://maps/crypt.json", "JSON", UNCACHED) is JSON)


func test_other_tools_maps_are_imported() -> void:
	for path: String in ["res://maps/crypt.tmx", "res://maps/crypt.uvtt"]:
		var imported: EdgewiseDungeon = load(path)
		check(imported.get_level(0).get_walls().size() > 100)
		same(imported.to_json(), EdgewiseDungeon.load_file(path).to_json())


func test_it_is_saved_in_each_of_godots_ways() -> void:
	var dungeon := EdgewiseDungeon.generate({seed = 3, theme = "temple"})
	dungeon.set_title('Ünder "the" hill \\ 地下')
	for path: String in ["user://kept.tres", "user://kept.res", "user://kept.json"]:
		same(ResourceSaver.save(dungeon, path), OK)
		var loaded: EdgewiseDungeon = ResourceLoader.load(path, "", UNCACHED)
		same(loaded.to_json(), dungeon.to_json())
		same(loaded.get_title(), 'Ünder "the" hill \\ 地下')


func test_a_duplicate_is_apart() -> void:
	var dungeon := two_rooms()
	var twin: EdgewiseDungeon = dungeon.duplicate()
	twin.get_level(0).open_door(door())
	same(dungeon.get_level(0).is_passable(door()[0], door()[1]), false)
	same(twin.get_level(0).is_passable(door()[0], door()[1]), true)


func test_held_levels_follow_a_reload() -> void:
	two_rooms().save_file("user://reloaded.json")
	var dungeon: EdgewiseDungeon = load("user://reloaded.json")
	var level := dungeon.get_level(0)
	var heard := []
	level.changed.connect(func(what: StringName, _area: Rect2i) -> void: heard.append(what))
	var other := EdgewiseDungeon.generate()
	other.save_file("user://reloaded.json")
	ResourceLoader.load("user://reloaded.json", "", ResourceLoader.CACHE_MODE_REPLACE)
	same(heard, [&"all"])
	same(level.get_walls(), other.get_level(0).get_walls())


func test_it_loads_on_another_thread() -> void:
	two_rooms().save_file("user://threaded.json")
	ResourceLoader.load_threaded_request("user://threaded.json")
	var dungeon: EdgewiseDungeon = ResourceLoader.load_threaded_get("user://threaded.json")
	same(dungeon.get_level(0).get_doors(), [door()])
