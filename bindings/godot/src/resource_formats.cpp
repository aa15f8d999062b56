#include "resource_formats.hpp"

#include <fmt/core.h>

#include "dungeon_resource.hpp"
#include "translate.hpp"

namespace edgewise::godot {
namespace {

constexpr const char* importer_name = "EdgewiseImporter";
constexpr auto native_endings = std::to_array<std::string_view>({"json"});
/// Only those that can mean nothing but a map.
constexpr auto imported_endings =
    std::to_array<std::string_view>({"tmx", "tmj", "ldtk", "uvtt", "dd2vtt", "df2vtt", "gmm"});

Method overriding(std::string name, std::initializer_list<Type> parameters,
                  std::optional<Slot> result, decltype(Method::body) body) {
    Method method{std::move(name), Method::Kind::override, {}, std::move(result), {},
                  std::move(body)};
    for (const Type type : parameters) method.parameters.push_back({.slot = {type}});
    return method;
}

/// One that ignores its arguments. The answer is copied, since Godot may change it.
Method answering(std::string name, const Variant& answer) {
    return overriding(std::move(name), {}, Slot{answer.type()}, [answer](Peer*, Arguments) {
        return answer.type() == Type::array ? answer.call("duplicate", true) : answer;
    });
}

Class hidden_class(std::string name, std::string parent) {
    return {std::move(name), std::move(parent), {}, [] { return std::make_unique<Peer>(); }};
}

bool is_native_file(const std::string& path) {
    if (!path.ends_with(".json")) return false;
    // Our files name their format first, and so does a tool that sorts their keys.
    std::string start = read_start(path, 4096);
    std::erase_if(start, [](char letter) { return letter >= 0 && letter <= ' '; });
    return start.find(R"("format":"edgewise")") != std::string::npos;
}

bool may_be_dungeon(const std::string& type) {
    return type.empty() || type == "Resource" || type == dungeon_class_name;
}

Result<Variant> import_file(Peer*, Arguments given) {
    const std::string path = given[0].text();
    const Variant dungeon = read_dungeon(path, given[2].call("get", "options"));
    for (const std::string& warning : peer_as<DungeonPeer>(dungeon)->family->held->warnings) {
        const std::string message = fmt::format("{}: {}", path, warning);
        api.print_warning(message.c_str(), "import", "addons/edgewise", 0, false);
    }
    return Variant::singleton("ResourceSaver").call("save", dungeon, given[1].text() + ".res");
}

class PluginPeer : public Peer {
public:
    Variant importer;
};

Result<Variant> enter_editor(Peer* peer, Arguments) {
    Variant& importer = static_cast<PluginPeer*>(peer)->importer;
    importer = make_object(importer_name, std::make_unique<Peer>());
    const Variant plugin = Variant::object(peer->owner);
    if (Variant::singleton("DisplayServer").call("get_name").text() == "headless") {
        plugin.call("call_deferred", "_wait_for_help");
    }
    return plugin.call("add_import_plugin", importer);
}

/// On finding a new extension, Godot 4.6 reloads its help on a thread, and crashes if it quits
/// before that is done, as a first `--headless --import` does. Its inspector waits for that thread.
Result<Variant> wait_for_help(Peer*, Arguments) {
    const Variant inspector = Variant::singleton("EditorInterface").call("get_inspector");
    const Variant shown = inspector.call("get_edited_object");
    const Variant anything = Variant::instance("Gradient");
    inspector.call("edit", anything);
    return inspector.call("edit", shown);
}

Result<Variant> leave_editor(Peer* peer, Arguments) {
    const Variant importer = std::move(static_cast<PluginPeer*>(peer)->importer);
    return Variant::object(peer->owner).call("remove_import_plugin", importer);
}

}  // namespace

Class loader_class() {
    Class made = hidden_class("EdgewiseLoader", "ResourceFormatLoader");
    made.methods = {
        answering("_get_recognized_extensions", Variant::texts(native_endings)),
        overriding("_handles_type", {Type::name}, Slot{Type::flag},
                   [](Peer*, Arguments given) { return Variant(may_be_dungeon(given[0].text())); }),
        overriding("_recognize_path", {Type::text, Type::name}, Slot{Type::flag},
                   [](Peer*, Arguments given) {
                       return Variant(may_be_dungeon(given[1].text()) &&
                                      is_native_file(given[0].text()));
                   }),
        overriding("_get_resource_type", {Type::text}, Slot{Type::text},
                   [](Peer*, Arguments given) {
                       return Variant(is_native_file(given[0].text()) ? dungeon_class_name : "");
                   }),
        overriding("_load", {Type::text}, Slot{},
                   [](Peer*, Arguments given) { return read_dungeon(given[0].text()); }),
    };
    return made;
}

Class saver_class() {
    Class made = hidden_class("EdgewiseSaver", "ResourceFormatSaver");
    made.methods = {
        overriding("_recognize", {Type::object}, Slot{Type::flag},
                   [](Peer*, Arguments given) {
                       return Variant(peer_as<DungeonPeer>(given[0]) != nullptr);
                   }),
        overriding("_get_recognized_extensions", {Type::object}, Slot{Type::texts},
                   [](Peer*, Arguments given) {
                       const bool ours = peer_as<DungeonPeer>(given[0]) != nullptr;
                       return ours ? Variant::texts(native_endings) : Variant::blank(Type::texts);
                   }),
        overriding("_save", {Type::object, Type::text}, Slot::status(),
                   [](Peer*, Arguments given) { return given[0].call("save_file", given[1]); }),
    };
    return made;
}

Class importer_class() {
    const Variant options = Variant::array(0, Type::dictionary);
    options.call("append", Variant::dictionary(
                               {{"name", "options"}, {"default_value", Variant::dictionary()}}));
    Class made = hidden_class(importer_name, "EditorImportPlugin");
    made.methods = {
        answering("_get_importer_name", "edgewise.dungeon"),
        answering("_get_visible_name", "Edgewise dungeon"),
        answering("_get_recognized_extensions", Variant::texts(imported_endings)),
        answering("_get_resource_type", dungeon_class_name),
        answering("_get_save_extension", "res"),
        answering("_get_priority", 0.5),  // Another add-on's importer for a format comes first.
        answering("_get_preset_name", "Default"),
        answering("_get_import_options", options),
        overriding("_import", {Type::text, Type::text, Type::dictionary}, Slot::status(),
                   import_file),
    };
    return made;
}

Class plugin_class() {
    Class made{"EdgewisePlugin", "EditorPlugin", {}, [] { return std::make_unique<PluginPeer>(); }};
    made.methods = {overriding("_enter_tree", {}, {}, enter_editor),
                    overriding("_exit_tree", {}, {}, leave_editor),
                    {.name = "_wait_for_help", .body = wait_for_help}};
    return made;
}

}  // namespace edgewise::godot
