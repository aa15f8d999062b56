extends Node2D
## Three heroes against an ogre of 2x2 tiles, which is too large for the doors.
## The numbers of each fighter are in hall.json.

const SPEED := 5
const STEP_TIME := 0.08
const RULES := {avoid_entities = true, doors = "unlocked"}
const HELP := "Click a hero, then a tile to walk to or a foe to attack. Space ends the turn."

var level: EdgewiseLevel
var hero := -1
var steps_left: Dictionary[int, float] = {}
var has_attacked: Dictionary[int, bool] = {}
var awake: Dictionary[int, bool] = {}
var pointed_at := Vector2i(-1, -1)
var is_busy := false

@onready var map: EdgewiseMap2D = $Map
@onready var lantern: PointLight2D = $Lantern
@onready var message: Label = $Screen/Message


func _ready() -> void:
	map.fog_faction = "party"
	level = map.get_level()
	level.update_fog("party")
	level.entity_moved.connect(level.update_fog.bind("party").unbind(3))
	start_turn()


func _process(_delta: float) -> void:
	if level.has_entity(hero):
		lantern.position = map.map_to_local(level.get_entity(hero).at)
	queue_redraw()


func _unhandled_input(event: InputEvent) -> void:
	var mouse := make_input_local(event) as InputEventMouse
	if mouse:
		pointed_at = map.local_to_map(mouse.position)
	if is_busy:
		return
	is_busy = true
	if mouse and mouse.is_pressed() and mouse.button_mask & MOUSE_BUTTON_MASK_LEFT:
		await click(pointed_at)
	elif event.is_action_pressed("ui_select"):
		await play_foes()
		start_turn()
	is_busy = fighters("party").is_empty() or fighters("foes").is_empty()
	if is_busy:
		say("The hall is yours." if fighters("party") else "The ogre dines well tonight.")


func _draw() -> void:
	if is_busy:
		return
	var fog := level.get_fog("party")
	var reach: EdgewiseGrid = level.get_reach(hero, steps_left[hero], RULES).costs
	for tile in reach.get_tiles().filter(fog.has_tile) as Array[Vector2i]:
		draw_circle(map.map_to_local(tile), 3, Color(0.6, 0.85, 1, 0.7))
	for foe in fighters("foes"):
		if can_attack(hero, foe):
			draw_rect(box_of(footprint(foe)).grow(-1), Color(1, 0.3, 0.25), false, 2)
	draw_rect(box_of(footprint(hero)).grow(-1), Color.GOLD, false, 2)
	if reach.has_tile(pointed_at):
		var tiles: Array[Vector2i] = level.find_path(hero, pointed_at, RULES).tiles
		for tile: Vector2i in tiles.slice(1):
			draw_circle(map.map_to_local(tile), 9 if tile == pointed_at else 5, Color.GOLD)


func start_turn() -> void:
	has_attacked.clear()
	for id in fighters("party"):
		steps_left[id] = SPEED
		hero = hero if level.has_entity(hero) else id
	say("Your turn.")


func click(tile: Vector2i) -> void:
	var target := -1
	if level.get_entity_at(tile) != null:
		target = level.get_entity_at(tile)
	if target in fighters("party"):
		hero = target
	elif target in fighters("foes"):
		if can_attack(hero, target):
			attack(hero, target)
	else:
		var path := level.find_path(hero, tile, RULES)
		steps_left[hero] -= await walk(hero, path.tiles, steps_left[hero])


func play_foes() -> void:
	for foe in fighters("foes"):
		var heroes := fighters("party")
		if heroes.any(func(id: int) -> bool: return level.sees(foe, id)):
			awake[foe] = true
		if not awake.has(foe) or heroes.is_empty():
			continue
		var ways := heroes.map(func(id: int) -> Dictionary: return way_to(foe, id))
		ways.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.cost < b.cost)
		if not heroes.any(func(id: int) -> bool: return can_attack(foe, id)):
			await walk(foe, ways[0].tiles, SPEED - 1)
		for id in heroes:
			if can_attack(foe, id):
				attack(foe, id)
				await get_tree().create_timer(0.5).timeout


# Where the ogre does not fit, it comes as near as it can.
func way_to(foe: int, target: int) -> Dictionary:
	return level.find_path(foe, target, RULES.merged({closest = true}))


# Goes as far as the budget allows, and returns what that cost.
func walk(id: int, tiles: Array[Vector2i], budget: float) -> float:
	var spent := 0.0
	var from := 0
	for to in range(1, tiles.size()):
		var stretch := tiles.slice(from, to + 1)
		var move := level.check_move(id, stretch, RULES)
		if move.obstacle:
			continue  # One may pass an ally, but not stop there.
		if spent + move.cost > budget:
			break
		level.move(id, stretch, RULES)
		spent += move.cost
		from = to
		await get_tree().create_timer(STEP_TIME).timeout
	return spent


func can_attack(id: int, target: int) -> bool:
	if has_attacked.has(id):
		return false
	var props: Dictionary = level.get_entity(id).props
	var shot := {radius = props.get("range", 0)}
	return level.is_next_to(id, target) or level.sees(id, target, shot)


func attack(id: int, target: int) -> void:
	var attacker := level.get_entity(id)
	var victim := level.get_entity(target)
	has_attacked[id] = true
	victim.health.now -= attacker.props.damage
	if victim.health.now > 0:
		level.update_entity(target, {health = victim.health})
	else:
		level.remove_entity(target)
		level.update_fog("party")
	var deed := "hits" if victim.health.now > 0 else "slays"
	say(("The %s %s the %s." % [attacker.name, deed, victim.name]).replace("_", " "))


func fighters(faction: String) -> Array[int]:
	return level.get_entities().filter(
		func(id: int) -> bool: return level.get_entity(id).faction == faction
	)


func footprint(id: int) -> Rect2i:
	var entity := level.get_entity(id)
	return Rect2i(entity.at, entity.size)


func box_of(tiles: Rect2i) -> Rect2:
	return Rect2(tiles.position * map.tile_size, tiles.size * map.tile_size)


func say(news: String) -> void:
	message.text = news + "\n" + HELP
