extends SceneTree
# Makes each of GDScript's warnings an error in this project, in add-ons too, but for those that
# the argument names.

const PREFIX := "debug/gdscript/warnings/"
const ERROR := 2


func _initialize() -> void:
	var allowed := OS.get_cmdline_user_args()[0].split("|")
	for setting in ProjectSettings.get_property_list():
		var path: String = setting.name
		if path.begins_with(PREFIX) and setting.type == TYPE_INT:
			ProjectSettings.set_setting(path, 0 if path.trim_prefix(PREFIX) in allowed else ERROR)
	ProjectSettings.set_setting(PREFIX + "directory_rules", {})
	quit(ProjectSettings.save())
