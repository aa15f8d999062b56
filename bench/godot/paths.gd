extends Node
# Races find_path against Godot's AStarGrid2D, from GDScript, on the maps and queries of
# ./dev bench paths. None may cut a corner. Jumping gives only the turns; the others every tile.

const MAPS: Array[String] = ["den312d", "brc202d", "16room_000", "Aftershock"]
const QUERIES := 120
const ROUNDS := 5
const TARGET := 20.0
# A quick rival is run again until its round has lasted this long.
const SHORTEST_ROUND_USEC := 50_000

var starts: Array[Vector2i] = []
var goals: Array[Vector2i] = []
var lengths: Array[float] = []


func _ready() -> void:
	var folder := OS.get_cmdline_user_args()[0]
	print("In an exported game:" if OS.has_feature("template") else "In the editor's Godot:")
	print("| Map | AStarGrid2D | Jumping | Ours | Prepared | Times the default | Times jumping |")
	print("|---|---|---|---|---|---|---|")
	var worst := INF
	for map in MAPS:
		worst = minf(worst, race(folder.path_join(map + ".map")))
	print("Finished: on the worst map, %.1f times as fast. The target is %d." % [worst, TARGET])
	get_tree().quit(0 if worst >= TARGET else 1)


func race(path: String) -> float:
	var plain := EdgewiseDungeon.load_file(path).get_level(0)
	var prepared := plain.get_dungeon().copy().get_level(0)
	prepared.prepare()
	var size := read_queries(path + ".scen")
	var usual := godots_grid(plain, size, false)
	var jumping := godots_grid(plain, size, true)

	var wrong := [0, 0, 0, 0]
	for i in QUERIES:
		var paths: Array[Array] = [
			usual.get_id_path(starts[i], goals[i]),
			jumping.get_id_path(starts[i], goals[i]),
			plain.find_path(starts[i], goals[i]).tiles,
			prepared.find_path(starts[i], goals[i]).tiles,
		]
		for rival in paths.size():
			wrong[rival] += int(absf(length_of(paths[rival]) - lengths[i]) > 0.01)
	if wrong != [0, 0, 0, 0]:
		print("Paths that are not the shortest, by column: ", wrong)

	var times := median_times(
		[
			run_godot.bind(usual),
			run_godot.bind(jumping),
			run_ours.bind(plain),
			run_ours.bind(prepared),
		]
	)
	var ratios := [times[0] / times[2], times[1] / times[2]]
	var row := "| %s | %.1f µs | %.1f µs | %.1f µs | %.1f µs | %.1f | %.1f |"
	print(row % ([path.get_file().get_basename()] + times + ratios))
	return 0.0 if wrong[2] or wrong[3] else ratios[0]


# Takes queries evenly from a Moving AI scenario, and returns the size of its map.
func read_queries(path: String) -> Vector2i:
	var lines := FileAccess.get_file_as_string(path).split("\n", false).slice(1)
	starts.clear()
	goals.clear()
	lengths.clear()
	var size := Vector2i()
	for i in QUERIES:
		var numbers := lines[floori((i + 0.5) * lines.size() / QUERIES)].split("\t")
		size = Vector2i(int(numbers[2]), int(numbers[3]))
		starts.append(Vector2i(int(numbers[4]), int(numbers[5])))
		goals.append(Vector2i(int(numbers[6]), int(numbers[7])))
		lengths.append(float(numbers[8]))
	return size


func godots_grid(level: EdgewiseLevel, size: Vector2i, jumps: bool) -> AStarGrid2D:
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(Vector2i.ZERO, size)
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	grid.jumping_enabled = jumps
	grid.update()
	grid.fill_solid_region(grid.region)
	for tile in level.get_floor().get_tiles():
		grid.set_point_solid(tile, false)
	return grid


func length_of(tiles: Array[Vector2i]) -> float:
	var length := 0.0
	for i in range(1, tiles.size()):
		length += tiles[i].distance_to(tiles[i - 1])
	return length


func run_godot(grid: AStarGrid2D) -> void:
	for i in QUERIES:
		var _tiles: Array[Vector2i] = grid.get_id_path(starts[i], goals[i])


func run_ours(level: EdgewiseLevel) -> void:
	for i in QUERIES:
		var _tiles: Array[Vector2i] = level.find_path(starts[i], goals[i]).tiles


# For one query, in microseconds. The rivals run by turns.
func median_times(rivals: Array[Callable]) -> Array[float]:
	var rounds := rivals.map(func(_rival: Callable) -> Array: return [])
	for turn in ROUNDS * rivals.size():
		var start := Time.get_ticks_usec()
		var runs := 0
		while Time.get_ticks_usec() - start < SHORTEST_ROUND_USEC:
			rivals[turn % rivals.size()].call()
			runs += 1
		var times: Array = rounds[turn % rivals.size()]
		times.append(float(Time.get_ticks_usec() - start) / (runs * QUERIES))
	var medians: Array[float] = []
	for times: Array in rounds:
		times.sort()
		medians.append(times[ROUNDS >> 1])
	return medians
