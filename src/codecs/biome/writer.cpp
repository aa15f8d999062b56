#include <cctype>

#include <fmt/core.h>

#include "codecs/biome/autotiles.hpp"
#include "codecs/biome/fields.hpp"
#include "edgewise/codecs/biome_file.hpp"
#include "edgewise/codecs/picture.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise {
namespace biome_file {
namespace {

class Writer {
public:
    struct Named {
        std::string name;  ///< Unique, and safe in a file's name.
        Sheet sheet;
    };

    explicit Writer(const Biome& biome) : biome_(biome) {}

    Result<std::string> write() {
        const Biome plain;
        json_.open_object(tall)
            .field("format", format_name)
            .field("version", biome_.autotiles.empty() ? 1 : version)
            .field("name", biome_.name);
        json_.field("sheet", name_of(biome_.sheet));
        json_.field("wall_style", wall_style_names[static_cast<std::size_t>(biome_.wall_style)]);
        json_.field("wall_thickness", biome_.wall_thickness);
        for (const auto& [name, color] : color_fields)
            write_color(name, biome_.*color, plain.*color);
        write_tile_set("tile_set", biome_.tile_set);
        write_tile_set("outer_tile_set", biome_.outer_tile_set);
        if (biome_.vault_tile_set) write_tile_set("vault_tile_set", *biome_.vault_tile_set);
        if (!biome_.autotiles.empty()) {
            write_autotiles(json_.key("autotiles"), biome_.autotiles,
                            [&](const Sprite& sprite) { write_sprite(sprite); });
        }
        json_.key("themes").open_object(tall);
        for (const auto& [name, set] : biome_.themes) write_tile_set(name, set);
        json_.close().key("figures").open_object(tall);
        for (const auto& [name, figure] : biome_.figures) write_figure(name, figure);
        json_.close().key("sheets").open_object(tall);
        for (const auto& [name, sheet] : sheets_) {
            const SheetGrid& grid = sheet.grid();
            json_.key(name).open_object().field("file", name + ".png").field("tile", grid.tile);
            json_.optional_field("margin", grid.margin)
                .optional_field("spacing", grid.spacing)
                .close();
        }
        return json_.close().close().finish();
    }

    /// Those that write() met.
    const std::vector<Named>& sheets() const { return sheets_; }

private:
    static constexpr auto tall = detail::JsonWriter::Shape::tall;

    std::string name_of(const Sheet& sheet) {
        for (const Named& known : sheets_) {
            if (known.sheet.id() == sheet.id()) return known.name;
        }
        std::string name = sheet.name().empty() ? "sheet" : detail::lower_case(sheet.name());
        std::ranges::replace_if(
            name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
        while (std::ranges::count(sheets_, name, &Named::name) > 0) name += '_';
        sheets_.push_back({name, sheet});
        return name;
    }

    void write_color(std::string_view name, Color color, Color usual) {
        if (color != usual) json_.field(name, to_string(color));
    }

    void write_sprite(const Sprite& sprite) {
        if (sprite.sheet.id() == biome_.sheet.id()) {
            json_.value(sprite.index);
        } else {
            json_.value(fmt::format("{}:{}", name_of(sprite.sheet), sprite.index));
        }
    }

    void write_sprites(std::span<const Sprite> sprites) {
        json_.open_list();
        for (const Sprite& sprite : sprites) write_sprite(sprite);
        json_.close();
    }

    void write_tile_set(std::string_view name, const TileSet& set) {
        json_.key(name).open_object(tall);
        for (const auto& [key, list] : list_fields) {
            if ((set.*list).empty()) continue;
            json_.key(key);
            write_sprites(set.*list);
        }
        if (std::ranges::any_of(set.doors,
                                [](const DoorArt& door) { return door.front.exists(); })) {
            json_.key("doors").open_object(tall);
            for (std::size_t i = 0; i < set.doors.size(); ++i) {
                const auto& [front, side] = set.doors[i];
                if (!front.exists()) continue;
                json_.key(door_look_names[i]);
                side.exists() ? write_sprites(std::array{front, side}) : write_sprite(front);
            }
            json_.close();
        }
        write_color("floor_tint", set.floor_tint, white);
        write_color("wall_tint", set.wall_tint, white);
        json_.optional_field("wall_height", set.wall_height).close();
    }

    void write_figure(std::string_view name, const Figure& figure) {
        json_.key(name);
        const bool other_sheet = figure.sheet.id() != biome_.sheet.id();
        const bool bare = !other_sheet && figure.glow == transparent;
        if (!bare) json_.open_object().key("sprites");
        if (figure.parts.size() == 1 && figure.parts[0] >= 0) {
            json_.value(figure.parts[0]);
        } else {
            json_.open_list();
            const Rect grid = Rect::at({}, figure.size);
            for (const Tile part : grid) {
                if (part.x == 0) json_.open_list();
                json_.value(figure.parts.at(grid.index_of(part)));
                if (part.x == grid.w - 1) json_.close();
            }
            json_.close();
        }
        if (other_sheet) json_.field("sheet", name_of(figure.sheet));
        write_color("glow", figure.glow, transparent);
        if (!bare) json_.close();
    }

    const Biome& biome_;
    detail::JsonWriter json_;
    std::vector<Named> sheets_;
};

}  // namespace
}  // namespace biome_file

Result<std::vector<NamedBytes>> write_biome(const Biome& biome,
                                            const std::filesystem::path& folder) {
    return detail::catch_refusal([&] {
        std::vector<NamedBytes> files;
        const auto add = [&](const std::filesystem::path& name, Result<std::string> bytes) {
            files.push_back({name, detail::or_refuse(std::move(bytes).map_error(InFile{name}))});
        };
        biome_file::Writer writer(biome);
        add(folder / biome_file::usual_name, writer.write());
        for (const auto& [name, sheet] : writer.sheets()) {
            add(folder / (name + ".png"), encode_picture(sheet.image()));
        }
        return files;
    });
}

}  // namespace edgewise
