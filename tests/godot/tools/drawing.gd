extends SceneTree
# Compares what EdgewiseMap2D draws with the command line's picture, pixel by pixel. It needs a
# window. Only where the node draws solidly counts, since it leaves out what lies beyond the walls.

const CELL := 32
const CASES: Array[Dictionary] = [
	{seed = 7},
	{seed = 2, theme = "tomb"},
	{seed = 3, style = "cave", biome = "ruins"},
]


func _initialize() -> void:
	await process_frame
	for options in CASES:
		var dungeon := EdgewiseDungeon.generate(options)
		var share := share_that_differs(await drawn_by_node(dungeon), drawn_by_command(dungeon))
		print("%s: %.3f%% of the pixels differ" % [options, 100 * share])
		if not share < 0.001:
			push_error("The pictures differ.")
	print("Finished: the 2D node draws what the command line does")
	quit()


func drawn_by_node(dungeon: EdgewiseDungeon) -> Image:
	var area := dungeon.get_level(0).get_art_bounds()
	var map := EdgewiseMap2D.new()
	map.dungeon = dungeon
	map.tile_size = CELL
	map.show_secrets = true
	map.position = -area.position * CELL
	var view := SubViewport.new()
	view.size = area.size * CELL
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(map)
	root.add_child(view)
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	view.queue_free()
	return view.get_texture().get_image()


func drawn_by_command(dungeon: EdgewiseDungeon) -> Image:
	var file := ProjectSettings.globalize_path("user://drawn.json")
	dungeon.save_file(file)
	var arguments := ["render", file, "--style", "tiles", "--cell", str(CELL), "-o", file + ".png"]
	OS.execute(OS.get_environment("EDGEWISE"), arguments, [])
	return Image.load_from_file(file + ".png")


func share_that_differs(ours: Image, theirs: Image) -> float:
	var solid := 0
	var different := 0
	for y in ours.get_height():
		for x in ours.get_width():
			var color := ours.get_pixel(x, y)
			if color.a8 == 255:
				var gap := color - theirs.get_pixel(x, y)
				solid += 1
				different += int(absf(gap.r) + absf(gap.g) + absf(gap.b) > 0.04)
	return float(different) / solid if solid * 5 > ours.get_width() * ours.get_height() else 1.0
