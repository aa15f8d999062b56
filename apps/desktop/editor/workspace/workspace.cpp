#include "workspace/workspace.hpp"

#include <fmt/core.h>

#include "edgewise/media/biome_file.hpp"
#include "edgewise/store/native.hpp"

namespace edgewise::editor {
namespace {

std::filesystem::path from_root(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored);
}

}  // namespace

Result<MapFile> read_map(const std::filesystem::path& path, const ImportOptions& options) {
    return import_file(path, options).map([&](Import&& read) {
        const bool native = read.format == "edgewise";
        return MapFile{std::move(read), {from_root(path), native}};
    });
}

bool Workspace::is_blank() const {
    const edit::Document& document = editor.document();
    return file_.path().empty() && saved_ && document.undo_count() + document.redo_count() == 0;
}

Warnings Workspace::remarks() {
    Warnings all;
    const Status drawable = sheets.sheets_of(editor.level()).and_then([&](const Sheets& own) {
        return check_sprites(editor.level(), biome(), own);
    });
    if (!drawable) all.push_back(to_string(drawable.error()));
    for (const std::string& warning : warnings_)
        all.push_back(fmt::format("On import: {}", warning));
    return all;
}

std::shared_ptr<const Dungeon> Workspace::snapshot() {
    std::shared_ptr<const Dungeon> copy = snapshot_.lock();
    if (!copy || snapshot_version_ != version())
        copy = std::make_shared<const Dungeon>(editor.dungeon());
    snapshot_ = copy;
    snapshot_version_ = version();
    return copy;
}

void Workspace::replace(Dungeon dungeon, Workfile file) {
    edit::Editor fresh(std::move(dungeon));
    fresh.brush = std::move(editor.brush);
    fresh.use(editor.tool());
    editor = std::move(fresh);
    file_ = std::move(file);
    warnings_.clear();
    probe.options.origin.reset();
    saved_ = 0;
    ++files_;
}

void Workspace::start_anew() {
    replace({}, {});
    editor.use(edit::Tool::draw);
}

void Workspace::open(MapFile map) {
    replace(std::move(map.contents.dungeon), std::move(map.file));
    warnings_ = std::move(map.contents.warnings);
}

Status Workspace::recover(const std::filesystem::path& autosave, Workfile origin) {
    return load_dungeon(autosave).map([&](Dungeon&& dungeon) {
        replace(std::move(dungeon), std::move(origin));
        saved_.reset();
    });
}

Status Workspace::save_as(const std::filesystem::path& path) {
    return save_dungeon(editor.dungeon(), path).map([&] {
        file_ = {from_root(path), true};
        saved_ = editor.document().state();
    });
}

Status Workspace::use_biome_file(const std::string& file) {
    if (file.empty()) {
        view.biome.reset();
        view.biome_file.clear();
        return {};
    }
    return load_biome(file).map([&](Biome&& loaded) {
        view.biome = std::make_shared<const Biome>(std::move(loaded));
        view.biome_file = file;
    });
}

void Workspace::tidy() {
    const Level& level = editor.level();
    Entity& entity = editor.brush.entity;
    if (!entity.sheet.empty() && level.assets().find(entity.sheet) == nullptr) {
        entity.sheet.clear();
        entity.sprites.clear();
        entity.sprite = Entity::no_sprite;
    }

    ProbeOptions& probing = probe.options;
    if (editor.tool() != edit::Tool::probe) {
        if (!probing.stays) probing.kind = ProbeOptions::Kind::off;
    } else if (editor.picked() && probing.kind == ProbeOptions::Kind::path) {
        probing.origin = editor.picked()->tile;
    }
    if (probing.origin && !level.layout().is_tile_valid(*probing.origin)) probing.origin.reset();
}

}  // namespace edgewise::editor
