@tool
extends EditorPlugin
# Checks that files have their type, that the nodes preview, and that the help has its pages.
# The nodes are scripts, for which Godot makes help only when it has a window.


func _ready() -> void:
	var files := EditorInterface.get_resource_filesystem()
	while files.is_scanning() or not files.get_file_type("res://hall.json"):
		await get_tree().process_frame
	await get_tree().create_timer(1).timeout
	check(files.get_file_type("res://hall.json") == "EdgewiseDungeon", "the file's type")
	await check_previews()
	await check_page("EdgewiseLevel", ["find_path", "avoid_entities", "door_changed", '"unlocked"'])
	await check_page("EdgewiseDungeon", ["load_file", "The same seed gives the same dungeon"])
	print("Finished: previews and help in the editor")
	get_tree().quit()


func check(holds: bool, what: String) -> void:
	if not holds:
		push_error("This is wrong: " + what)


func check_previews() -> void:
	EditorInterface.open_scene_from_path("res://skirmish.tscn")
	await get_tree().process_frame
	var scene := EditorInterface.get_edited_scene_root()
	var flat: EdgewiseMap2D = scene.get_node("Map")
	var solid := EdgewiseMap3D.new()
	solid.dungeon = flat.dungeon
	scene.add_child(solid)
	await get_tree().process_frame
	check(flat.find_children("*", "LightOccluder2D", true, false).size() > 5, "the 2D preview")
	check(not solid.find_children("wall", "MeshInstance3D", true, false).is_empty(), "the 3D one")
	check(solid.find_children("ceiling", "MeshInstance3D", true, false).is_empty(), "ceilings")
	solid.free()


func check_page(title: String, phrases: Array[String]) -> void:
	var editor := EditorInterface.get_script_editor()
	editor.goto_help("class_name:" + title)
	await get_tree().create_timer(0.5).timeout
	var text := ""
	for label: RichTextLabel in editor.find_children("*", "RichTextLabel", true, false):
		text += label.get_parsed_text()
	for phrase in phrases:
		check(phrase in text, "the help of %s lacks %s" % [title, phrase])
	check("[param" not in text and "[code]" not in text, "markup shows in the help of " + title)
