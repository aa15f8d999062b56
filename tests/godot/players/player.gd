extends Node
# Is added to a copy of a demo, and plays it with the keys and the mouse. With a window, it saves a
# screenshot to the path in $SCREENSHOT.

var _is_sound := true


func _ready() -> void:
	await get_tree().process_frame
	var imported := EdgewiseDungeon.load_file("res://players/imported.tmx")
	var walls := EdgewiseDungeon.generate().get_level(0).get_walls()
	check(imported.get_level(0).get_walls() == walls, "an imported map is in the exported game")
	await play()
	if _is_sound:
		var title: String = ProjectSettings.get_setting("application/config/name")
		print("Finished: ", title, ", exported" if OS.has_feature("template") else "")
	get_tree().quit(0 if _is_sound else 1)


func play() -> void:
	await get_tree().process_frame


func check(holds: bool, what: String) -> void:
	if not holds:
		_is_sound = false
		printerr("FAILED: ", what)


func press(key: Key) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.pressed = is_down
		get_viewport().push_input(event)


func take_screenshot() -> void:
	if DisplayServer.get_name() == "headless":
		return
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	var picture := get_viewport().get_texture().get_image()
	var colors := {}
	for y in range(0, picture.get_height(), 8):
		for x in range(0, picture.get_width(), 8):
			colors[picture.get_pixel(x, y)] = true
	check(colors.size() > 200, "the screen has only %d colours" % colors.size())
	picture.convert(Image.FORMAT_RGB8)
	check(picture.save_png(OS.get_environment("SCREENSHOT")) == OK, "the screenshot was not saved")
