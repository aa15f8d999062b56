extends "suite.gd"
# Runs the GDScript of every page of the manual. A page's samples are one script if they begin with
# `extends`, and otherwise the body of one method of a node.

const GUIDE := "docs/guides/godot.md"


func test_the_samples_of_every_page_run() -> void:
	var pages := _pages_in("docs")
	pages.append("README.md")
	pages.append_array(_pages_in("tests/compatibility"))  # Released samples must go on running.
	var ran: Array[String] = []
	for page in pages:
		var blocks := _blocks_of(page)
		if blocks.is_empty():
			continue
		print("    ", page)
		if blocks[0].begins_with("extends"):
			for count in blocks.size():  # Its reader runs it after each step.
				await _run_briefly(_node_from("\n".join(blocks.slice(0, count + 1))))
		else:
			var body := "".join(blocks).indent("\t")
			var node := _node_from("extends Node\nfunc run() -> bool:\n%s\treturn true\n" % body)
			same(node.call("run"), true)
			await _run_briefly(node)
		ran.append(page)
	check("docs/godot.md" in ran and GUIDE in ran, "the samples were not found")


func test_the_guides_knight_walks_to_a_click_and_is_chased() -> void:
	var game := _node_from("\n".join(_blocks_of(GUIDE)))
	var level: EdgewiseLevel = game.get("level")
	var map: EdgewiseMap2D = game.get("map")
	var hero: int = game.get("hero")
	var movers := {}
	level.entity_moved.connect(
		func(id: int, _from: Vector2i, _to: Vector2i) -> void: movers[id] = true
	)
	await tree.process_frame

	var exit: Vector2i = level.get_exit()
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.position = map.get_global_transform_with_canvas() * map.map_to_local(exit)
	tree.root.push_input(click, true)
	var way: Array[Vector2i] = game.get("way")
	same(way.back(), exit)
	for step in way.size():
		game.call("_physics_process", 1.0)
	check(level.get_entity(hero).at in way.slice(5), "the knight did not walk")
	check(movers.size() > 1, "no monster moved")


func _pages_in(folder: String) -> PackedStringArray:
	var path := OS.get_environment("CHECKOUT").path_join(folder)
	var pages := PackedStringArray()
	for file in DirAccess.get_files_at(path):
		if file.ends_with(".md"):
			pages.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(path):
		pages.append_array(_pages_in(folder.path_join(inner)))
	return pages


func _blocks_of(page: String) -> PackedStringArray:
	var text := FileAccess.get_file_as_string(OS.get_environment("CHECKOUT").path_join(page))
	var blocks := PackedStringArray()
	for found in RegEx.create_from_string("(?ms)^ *```gdscript *\\n(.*?)^ *```").search_all(text):
		blocks.append(found.get_string(1).dedent())
	return blocks


func _node_from(source: String) -> Node:
	var script := GDScript.new()
	script.source_code = source
	same(script.reload(), OK)
	return staged(script.new())


func _run_briefly(node: Node) -> void:
	await tree.physics_frame
	await tree.process_frame
	await tree.process_frame
	node.free()
