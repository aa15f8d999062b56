#include "workspace/level_commands.hpp"

#include <fmt/core.h>

#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/subdivide.hpp"
#include "edgewise/media/backdrop.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/native.hpp"

namespace edgewise::editor {
namespace {

struct Picture {
    Asset asset;
    Size size;
};

/// Decodes it once, so that a damaged picture never gets into the level.
Result<Picture> read_picture(const std::filesystem::path& file, std::optional<SheetGrid> grid) {
    Result<std::string> bytes = read_file(file);
    if (!bytes) return fail(bytes.error());
    return decode_picture(*bytes)
        .and_then([&](Image&& image) { return Sheet::make({}, std::move(image), grid); })
        .map([&](const Sheet& sheet) {
            return Picture{{std::make_shared<const std::string>(std::move(*bytes)), grid},
                           sheet.image().size()};
        })
        .map_error(InFile{file});
}

Result<std::string> store_asset(Level& level, const std::filesystem::path& file, Asset asset) {
    Assets assets = level.assets();
    std::string name = file.stem().string();
    for (int copy = 2; assets.find(name) != nullptr; ++copy) {
        name = fmt::format("{}-{}", file.stem().string(), copy);
    }
    assets.by_name.emplace(name, std::move(asset));
    return level.set_assets(std::move(assets)).map([&] { return name; });
}

Status store_backdrop(Level& level, const std::optional<Backdrop>& backdrop) {
    Scenery scenery = level.scenery();
    scenery.backdrop = backdrop;
    return level.set_scenery(std::move(scenery));
}

Status drop_backdrop(Level& level) {
    if (!level.scenery().backdrop) return {};
    Assets assets = level.assets();
    assets.by_name.erase(level.scenery().backdrop->asset);
    return store_backdrop(level, std::nullopt).and_then([&] {
        return level.set_assets(std::move(assets));
    });
}

}  // namespace

Status add_levels(edit::Editor& editor, std::string step, Dungeon more) {
    const int index = editor.level_index() + 1;
    const auto insert = [&](edit::Transaction& transaction) {
        return transaction.insert_levels(index, std::move(more));
    };
    return editor.change(std::move(step), insert).map([&] { editor.show_level(index); });
}

Status duplicate_level(edit::Editor& editor) {
    Dungeon twin = editor.dungeon();
    return keep_only_level(twin, editor.level_index()).and_then([&](int) {
        return add_levels(editor, "Duplicate level", std::move(twin));
    });
}

Status remove_level(edit::Editor& editor) {
    const auto remove = [index = editor.level_index()](edit::Transaction& transaction) {
        return transaction.remove_level(index);
    };
    return editor.change("Remove level", remove).map([&] { editor.cancel(); });
}

Status shift_level(edit::Editor& editor, int by) {
    const int from = editor.level_index();
    const auto swap = [&](edit::Transaction& transaction) {
        return transaction.swap_levels(from, from + by);
    };
    return editor.change("Reorder levels", swap).map([&] { editor.show_level(from + by); });
}

Status subdivide_tiles(edit::Editor& editor, int parts) {
    return subdivide(editor.dungeon(), parts).and_then([&](Dungeon&& finer) {
        editor.pick({});
        editor.select({});
        return editor.change(
            "Subdivide", [&](edit::Transaction& step) { return step.replace(std::move(finer)); });
    });
}

Status set_backdrop(edit::Editor& editor, const std::filesystem::path& file, int cell) {
    const Result<Picture> picture = read_picture(file, std::nullopt);
    if (!picture) return fail(picture.error());
    const Point far{static_cast<double>(picture->size.w) / cell,
                    static_cast<double>(picture->size.h) / cell};
    return editor.edit("Set picture", [&](Level& level) {
        return drop_backdrop(level)
            .and_then([&] { return store_asset(level, file, picture->asset); })
            .and_then([&](const std::string& name) {
                return store_backdrop(level, Backdrop{name, {}, far});
            });
    });
}

Status remove_backdrop(edit::Editor& editor) {
    return editor.edit("Remove picture", drop_backdrop);
}

Result<std::string> add_sheet(edit::Editor& editor, const std::filesystem::path& file,
                              SheetGrid grid) {
    const Result<Picture> picture = read_picture(file, grid);
    if (!picture) return fail(picture.error());
    std::string name;
    const auto store = [&](Level& level) {
        return store_asset(level, file, picture->asset).map([&](const std::string& given) {
            name = given;
        });
    };
    return editor.edit("Add sprite sheet", store).map([&] { return name; });
}

Rect extent_of(const Level& level) {
    const Rect drawn = level.layout().bounds().united(level.art_layers().bounds());
    const std::optional<Backdrop>& backdrop = level.scenery().backdrop;
    return backdrop ? drawn.united(tiles_under(*backdrop)) : drawn;
}

Result<std::string> clip_to_text(const edit::Clip& clip) {
    return write_dungeon(Dungeon::of(clip.level));
}

Result<edit::Clip> clip_from_text(std::string_view text) {
    Result<Import> read = import_text(text);
    if (!read) {
        return fail(Error::Kind::invalid,
                    fmt::format("the clipboard holds no map: {}", to_string(read.error())));
    }
    return edit::copy(read->dungeon, 0, edit::box_round(read->dungeon.levels.front()));
}

}  // namespace edgewise::editor
