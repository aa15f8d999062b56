extends SceneTree
# Compiles every script of a project that strict.gd has set up. It also keeps lines short.

const LONGEST_LINE := 100


func _initialize() -> void:
	var count := compile_all("res://")
	Engine.print_error_messages = false
	var careless := GDScript.new()
	careless.resource_path = "res://addons/edgewise/careless.gd"
	careless.source_code = "var untyped = 1"
	var is_strict := careless.reload() != OK
	Engine.print_error_messages = true
	print("Finished: linted %d scripts" % count if is_strict else "Warnings are not errors.")
	quit()


func compile_all(folder: String) -> int:
	var count := 0
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			var script: GDScript = load(folder.path_join(file))
			var lines := script.source_code.replace("\t", "    ").split("\n")
			for i in lines.size():
				if lines[i].length() > LONGEST_LINE:
					push_error("%s:%d is too long" % [script.resource_path, i + 1])
			count += 1
	for inner in DirAccess.get_directories_at(folder):
		count += compile_all(folder.path_join(inner))
	return count
