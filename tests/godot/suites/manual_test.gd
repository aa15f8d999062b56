extends "suite.gd"
# Runs the manual's GDScript, in order, as the body of one method of a node.


func test_the_samples_run() -> void:
	var page := FileAccess.get_file_as_string(OS.get_environment("MANUAL"))
	var blocks := RegEx.create_from_string("(?ms)^```gdscript\\n(.*?)^```").search_all(page)
	check(blocks.size() >= 5, "the samples were not found")
	var script := GDScript.new()
	script.source_code = "extends Node\nfunc run() -> bool:\n"
	for block in blocks:
		script.source_code += block.get_string(1).indent("\t")
	script.source_code += "\treturn true\n"
	same(script.reload(), OK)
	same(staged(script.new()).call("run"), true)
	await tree.process_frame
