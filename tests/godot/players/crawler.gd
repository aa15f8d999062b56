extends "player.gd"

const Crawler := preload("res://crawler.gd")

var game: Crawler


func play() -> void:
	game = get_tree().current_scene
	if OS.get_environment("SPOT"):
		for spot in OS.get_environment("SPOT").split(" "):
			var n := spot.split_floats(",")
			game.arrive(0, Vector2i(n[0], n[1]))
			game.party.rotation.y = -n[2] * PI / 2
			OS.set_environment("SCREENSHOT", "/tmp/g/spot%s.png" % spot)
			await take_screenshot()
		return
