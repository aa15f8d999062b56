extends SceneTree
# Runs each test_ method of each *_test.gd beside it, or only those whose file or name holds the
# argument. An error that a test did not expect fails it, and so does a test that checks nothing.

const Suite := preload("suite.gd")


func _initialize() -> void:
	var log_keeper := Suite.ErrorLog.new()
	OS.add_logger(log_keeper)
	await process_frame
	var wanted := "".join(OS.get_cmdline_user_args())
	var ran := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		for method in script.get_script_method_list():
			var name: String = method.name
			if name.begins_with("test_") and (wanted.is_empty() or wanted in file + name):
				var suite: Suite = script.new()
				var faults := await suite.run(name, self, log_keeper)
				print("%s %s: %s" % ["FAILED" if faults else "ok", file, name])
				for fault: String in faults.slice(0, 5):
					print("    ", fault.left(600))
				ran += 1
				failed += int(not faults.is_empty())
	OS.remove_logger(log_keeper)
	var passed := ran > 0 and failed == 0
	print("Finished: %d tests" % ran if passed else "%d of %d tests failed" % [failed, ran])
	quit(0 if passed else 1)
