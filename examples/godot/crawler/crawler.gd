extends Node3D
## A first-person crawler that steps and turns, through a generated dungeon of three levels.

const STEP_TIME := 0.2
const HELP := "W, A, S and D step. Q and E turn. Walk into a door to open it, or a foe to fight."
# Each in quarter turns to the right of where the party faces.
const STEPS := {KEY_W: 0, KEY_UP: 0, KEY_D: 1, KEY_S: 2, KEY_DOWN: 2, KEY_A: 3}
const TURNS := {KEY_E: 1, KEY_RIGHT: 1, KEY_Q: -1, KEY_LEFT: -1}
const WAYS: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]

@export var dungeon_seed := "2"

var dungeon: EdgewiseDungeon
var level: EdgewiseLevel
var mesher := EdgewiseMesher.create()
var hero := -1
var tile: Vector2i
var facing := 0
var pack: Array[String] = []
var motion: Tween

@onready var map: EdgewiseMap3D = $Map
@onready var minimap: EdgewiseMap2D = $Frame/Minimap
@onready var arrow: Polygon2D = $Frame/Arrow
@onready var party: Node3D = $Party
@onready var figures: Node3D = $Figures
@onready var message: Label = $Message


func _ready() -> void:
	dungeon = EdgewiseDungeon.generate({seed = dungeon_seed, rooms = 10, levels = 3})
	map.dungeon = dungeon
	minimap.dungeon = dungeon
	arrive(0, dungeon.get_level(0).get_start())
	say("Find the stairs down.")


func _process(_delta: float) -> void:
	var place := Vector2(party.position.x, party.position.z) / map.tile_size
	minimap.position = arrow.position - place * minimap.tile_size
	arrow.rotation = -party.rotation.y


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or (motion and motion.is_running()):
		return
	var key := (event as InputEventKey).physical_keycode
	if key in TURNS:
		facing += TURNS[key]
		glide(^"rotation:y", -facing * PI / 2)
	elif key in STEPS:
		step(tile + WAYS[posmod(facing + STEPS[key], 4)])


func step(to: Vector2i) -> void:
	var obstacle: Variant = level.check_move(hero, [tile, to]).obstacle
	if obstacle == null:
		level.move(hero, [tile, to])
		tile = to
		glide(^"position", map.map_to_local(tile)).finished.connect(search_tile)
	elif obstacle.kind == "door":
		open_door([tile, to])
	elif obstacle.kind == "entity" and level.get_entity(obstacle.entity).kind == "monster":
		say("You cut down the %s." % level.get_entity(obstacle.entity).name)
		level.remove_entity(obstacle.entity)
	look_round()


func open_door(edge: Array[Vector2i]) -> void:
	var door: Dictionary = level.get_mark_at(edge)
	if door.state == "locked" and door.key in pack:
		level.unlock_door(edge, door.key)
	if level.open_door(edge) != OK:
		say("It is locked.")
	elif door.secret:
		say("A secret door!")


func search_tile() -> void:
	var contents := level.get_contents_at(tile)
	for item: Dictionary in contents.items:
		pack.append(item.id)
		say("You take the %s." % item.id)
	level.set_contents(tile, {items = []})
	if contents.button:
		for edge: Array in contents.button.opens:
			level.force_door(edge)
		say("Something clicks underfoot.")
	if contents.link:
		var there: int = level.get_index() if contents.link.level == null else contents.link.level
		if dungeon.get_level(there).get_obstacle_to(contents.link.to) == null:
			arrive(there, contents.link.to)
	look_round()


func arrive(index: int, at: Vector2i) -> void:
	if level:
		level.remove_entity(hero)
	level = dungeon.get_level(index)
	for id in level.get_entities():
		if level.get_entity(id).name == "brazier":
			level.update_entity(id, {light = {range = 4, color = Color.DARK_ORANGE}})
	tile = at
	hero = level.add_entity({at = at, name = "knight", faction = "party"})
	map.level_index = index
	minimap.level_index = index
	party.position = map.map_to_local(at)
	look_round()


# Updates the minimap's fog, and stands a picture wherever there is a creature, prop or item.
func look_round() -> void:
	level.update_fog("party", {radius = 8})
	for figure in figures.get_children():
		figure.queue_free()
	for id in level.get_entities():
		var entity := level.get_entity(id)
		var far_tile: Vector2i = entity.at + entity.size - Vector2i.ONE
		var middle := (map.map_to_local(entity.at) + map.map_to_local(far_tile)) / 2
		if id != hero and entity.kind != "trap":
			stand(mesher.get_figure(level, id), middle, 1.4 if entity.blocking else 0.9)
	for place in level.get_tiles_with_contents():
		for item: Dictionary in level.get_contents_at(place).items:
			stand(mesher.get_figure(level, item.id), map.map_to_local(place), 0.6)


# `size` is that of one tile of the picture, in metres.
func stand(picture: Texture2D, at: Vector3, size: float) -> void:
	var figure := Sprite3D.new()
	figure.texture = picture
	figure.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST
	figure.billboard = BaseMaterial3D.BILLBOARD_FIXED_Y
	figure.alpha_cut = SpriteBase3D.ALPHA_CUT_DISCARD
	figure.shaded = true
	figure.pixel_size = minf(size / 16, map.wall_height / picture.get_height())
	figure.offset.y = picture.get_height() / 2.0
	figure.position = at
	figures.add_child(figure)


func glide(property: NodePath, to: Variant) -> Tween:
	motion = create_tween().set_trans(Tween.TRANS_SINE)
	motion.tween_property(party, property, to, STEP_TIME)
	return motion


func say(news: String) -> void:
	message.text = news.replace("_", " ") + "\n" + HELP
