#include "edition.hpp"
#include "input.hpp"
#include "output.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

class ConvertCommand : public Command {
    Help help() const override {
        return {"convert", "Write a map in another format",
                "  edgewise convert maze.txt maze.json\n"
                "  edgewise convert crypt.json crypt.dd2vtt --player --cell 100\n"
                "  edgewise convert donjon.json scene.json --to foundry --subdivide 2\n"
                "  edgewise convert crypt.json /dev/stdout --to sketch"};
    }

    std::vector<Option> options() override {
        return input_.options("Write only this level, from 0") +
               std::vector<Option>{
                   {"OUT", " ", "The file to write; its ending chooses the format",
                    into(output_, to_text), true},
                   {"--to", "FORMAT", "Write it as " + list_formats(true),
                    into(writing_.format, to_text)},
                   {"--biome", "NAME|FILE",
                    "The art, for a format that has some (default: the level's)",
                    into(writing_.biome, to_text)},
                   {"--cell", "PX", "Pixels a tile, for a format with a picture",
                    into(writing_.cell, to_whole)},
                   {"--picture-prefix", "PATH", "For Foundry: the picture's folder on its server",
                    into(writing_.picture_prefix, to_text)},
               } +
               edition_.options();
    }

    int run() override {
        input_.load();
        std::error_code absent;
        if (input_.format() != "edgewise" && writing_.format.empty() &&
            std::filesystem::equivalent(input_.file(), output_, absent)) {
            give_up(
                "this would replace the source; choose another name, or say which format with --to",
                output_);
        }
        edition_.apply(input_);
        Dungeon& dungeon = input_.dungeon();
        if (const auto level = input_.chosen_level()) {
            const int dropped = must(keep_only_level(dungeon, *level));
            if (dropped > 0) warn("dropped " + count_of(dropped, "link") + " to other levels");
        }
        print_exported(must(export_file(dungeon, output_, writing_)), json);
        return 0;
    }

    Input input_;
    Edition edition_;
    std::string output_;
    ExportOptions writing_;
};

const Listed<ConvertCommand> convert_command(80);

}  // namespace
}  // namespace edgewise::cli
