@tool
extends AnimatableBody3D
# A door's leaf, which swings about its origin and collides where it is shown.

var _shut_turn: float
var _open_turn: float
var _swing_time: float
var _swing: Tween
var _is_placed := false


func _init(leaf: MeshInstance3D, shut_turn: float, open_turn: float, swing_time: float) -> void:
	_shut_turn = deg_to_rad(shut_turn)
	_open_turn = deg_to_rad(open_turn)
	_swing_time = swing_time
	sync_to_physics = false
	var box := BoxShape3D.new()
	box.size = leaf.mesh.get_aabb().size
	var collider := CollisionShape3D.new()
	collider.shape = box
	collider.position = leaf.mesh.get_aabb().get_center()
	add_child(leaf)
	add_child(collider)


func set_open(is_open: bool) -> void:
	var turn := _open_turn if is_open else _shut_turn
	if _swing:
		_swing.kill()
	if _is_placed and _swing_time > 0 and is_inside_tree():
		_swing = create_tween().set_trans(Tween.TRANS_SINE)
		_swing.tween_property(self, ^"rotation:y", turn, _swing_time)
	else:
		rotation.y = turn
	_is_placed = true
