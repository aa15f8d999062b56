@tool
extends StaticBody2D
# The art, collision and shadows of one square of a level. Each set_ call changes nothing, and
# returns false, if it is given what the chunk has already.

var area: Rect2i
var fog: Variant
var frame := {}
# Two points for each piece of wall.
var barriers := PackedVector2Array()
var shades: Array[PackedVector2Array] = []

var _renderer: EdgewiseRenderer
var _collider := CollisionShape2D.new()
var _occluders: Array[LightOccluder2D] = []


func _init(tiles: Rect2i, renderer: EdgewiseRenderer) -> void:
	area = tiles
	_renderer = renderer
	add_child(_collider)


func _draw() -> void:
	if frame:
		_renderer.draw(self, frame)


func set_frame(new_frame: Dictionary) -> bool:
	if new_frame == frame:
		return false
	frame = new_frame
	queue_redraw()
	return true


func set_barriers(segments: PackedVector2Array) -> bool:
	if segments == barriers:
		return false
	barriers = segments
	var shape: ConcavePolygonShape2D = null
	if segments:
		shape = ConcavePolygonShape2D.new()
		shape.segments = segments
	_collider.shape = shape
	return true


func set_shades(lines: Array[PackedVector2Array], mask: int) -> bool:
	if lines == shades:
		return false
	shades = lines
	for occluder in _occluders:
		occluder.free()
	_occluders.clear()
	for line in lines:
		var occluder := LightOccluder2D.new()
		occluder.occluder = OccluderPolygon2D.new()
		occluder.occluder.closed = false
		occluder.occluder.polygon = line
		occluder.occluder_light_mask = mask
		_occluders.append(occluder)
		add_child(occluder)
	return true
