#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/media/biome_file.hpp"
#include "edgewise/store/detail/file_log.hpp"
#include "edgewise/store/files.hpp"
#include "output.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

class BiomeCommand : public Command {
    Help help() const override {
        return {"biome", "List the built-in biomes, write one out to edit, or check a biome file",
                "  edgewise biome\n"
                "  edgewise biome crypt -o my-biome\n"
                "  edgewise biome my-biome/biome.json"};
    }

    std::vector<Option> options() override {
        return {
            {"biome", "NAME|FILE", "A biome file, or " + detail::list_names(built_in_biome_names()),
             into(name_, to_text)},
            {"-o,--output", "DIR", "Write biome.json and its sheets there", into(folder_, to_text)},
            flag("--force", "Replace files that are there already", force_),
        };
    }

    int run() override {
        if (name_.empty()) {
            if (!folder_.empty())
                give_up("say which biome to write: " + detail::list_names(built_in_biome_names()));
            list();
            return 0;
        }
        const detail::FileLog files(disk());
        const Biome biome = must(read_biome(files, name_));
        for (const std::string& warning : biome_warnings(biome)) warn(warning);
        folder_.empty() ? describe(biome) : write(biome, files.names());
        return 0;
    }

    void list() const {
        const std::vector<std::string> names(built_in_biome_names().begin(),
                                             built_in_biome_names().end());
        if (json) {
            print_json([&](JsonWriter& out) { out.field("biomes", names); });
            return;
        }
        for (const std::string& name : names) describe(*built_in_biome(name));
    }

    void describe(const Biome& biome) const {
        const std::string_view walls = wall_style_names[static_cast<std::size_t>(biome.wall_style)];
        std::vector<std::string> themes;
        for (const auto& [name, set] : biome.themes) {
            if (set.has_all_art()) themes.push_back(name);
        }
        const bool vault = biome.vault_tile_set.has_value();
        if (json) {
            print_json([&](JsonWriter& out) {
                out.field("name", biome.name)
                    .field("wall_style", walls)
                    .field("themes", themes)
                    .field("vault", vault);
            });
            return;
        }
        fmt::print("{}: walls as {}, {}, {}, {} vault set\n", printable(biome.name), walls,
                   count_of(std::ssize(themes), "theme"),
                   count_of(std::ssize(biome.figures), "figure"), vault ? "a" : "no");
    }

    void write(const Biome& biome, const std::vector<std::filesystem::path>& inputs) const {
        auto files = export_biome(biome, folder_, force_, inputs);
        if (!files && files.error().kind == Error::Kind::blocked)
            files.error().message += "; --force replaces it";
        print_written(must(std::move(files)), json);
    }

    std::string name_;
    std::string folder_;
    bool force_ = false;
};

const Listed<BiomeCommand> biome_command(75);

}  // namespace
}  // namespace edgewise::cli
