// Where Godot enters the library. Classes are added as it starts, and removed as it stops.

#include <deque>

#include "canvas.hpp"
#include "dungeon_resource.hpp"
#include "grid.hpp"
#include "help.hpp"
#include "holder.hpp"
#include "mesher.hpp"
#include "resource_formats.hpp"
#include "table_methods.hpp"

namespace edgewise::godot {
namespace {

/// All that holds Godot's values, which must be gone before Godot is.
struct Registry {
    std::deque<Class> game;
    std::deque<Class> editor;
    Variant loader;
    Variant saver;
};
Registry* registry = nullptr;

Class& add(std::deque<Class>& to, Class made) {
    add_class(to.emplace_back(std::move(made)));
    return to.back();
}

void remove_all(std::deque<Class>& classes) {
    for (; !classes.empty(); classes.pop_back()) remove_class(classes.back());
}

void start_game() {
    registry = new Registry;
    auto& classes = registry->game;
    add(classes, grid_class());
    for (const script::Class& listed : script::classes()) {
        Class made = class_from(listed);
        if (listed.name == script::HeldDungeon::class_name) make_resource(made);
        if (listed.name == script::HeldLevel::class_name) made.signals = Watcher::signals();
        if (listed.name == "Renderer") add_canvas_methods(made);
        add(classes, std::move(made));
    }
    add(classes, mesher_class());

    registry->loader = make_object(add(classes, loader_class()).name, std::make_unique<Peer>());
    registry->saver = make_object(add(classes, saver_class()).name, std::make_unique<Peer>());
    const bool before_the_loader_of_json = true;
    Variant::singleton("ResourceLoader")
        .call("add_resource_format_loader", registry->loader, before_the_loader_of_json);
    Variant::singleton("ResourceSaver").call("add_resource_format_saver", registry->saver);
}

void stop_game() {
    Variant::singleton("ResourceLoader")
        .call("remove_resource_format_loader", std::exchange(registry->loader, {}));
    Variant::singleton("ResourceSaver")
        .call("remove_resource_format_saver", std::exchange(registry->saver, {}));
    remove_all(registry->game);
    delete std::exchange(registry, nullptr);
}

void start_editor() {
    const GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load_help =
        api.find("editor_help_load_xml_from_utf8_chars");
    for (const Class& each : registry->game) {
        if (!each.help.empty()) load_help(help_page(each).c_str());
    }
    add(registry->editor, importer_class());
    api.add_plugin(Variant::name(add(registry->editor, plugin_class()).name).inside());
}

void stop_editor() {
    api.remove_plugin(Variant::name(registry->editor.back().name).inside());
    remove_all(registry->editor);
}

}  // namespace
}  // namespace edgewise::godot

extern "C" [[gnu::visibility("default")]] GDExtensionBool edgewise_godot_start(
    GDExtensionInterfaceGetProcAddress lookup, GDExtensionClassLibraryPtr library,
    GDExtensionInitialization* steps) {
    using namespace edgewise::godot;
    load_interface(lookup, library);
    steps->minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE;
    steps->initialize = [](void*, GDExtensionInitializationLevel level) {
        if (level == GDEXTENSION_INITIALIZATION_SCENE) start_game();
        if (level == GDEXTENSION_INITIALIZATION_EDITOR) start_editor();
    };
    steps->deinitialize = [](void*, GDExtensionInitializationLevel level) {
        if (level == GDEXTENSION_INITIALIZATION_EDITOR) stop_editor();
        if (level == GDEXTENSION_INITIALIZATION_SCENE) stop_game();
    };
    return 1;
}
