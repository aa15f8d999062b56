#include "input.hpp"
#include "output.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

class ConvertCommand : public Command {
    Help help() const override {
        return {"convert", "Write a map in another format",
                "  edgewise convert maze.txt maze.json\n"
                "  edgewise convert crypt.json /dev/stdout --to sketch"};
    }

    std::vector<Option> options() override {
        return input_.options("Write only this level, from 0") +
               std::vector<Option>{
                   {"OUT", " ", "The file to write; its ending chooses the format",
                    into(output_, to_text), true},
                   {"--to", "FORMAT", "Write it as " + list_formats(true),
                    into(writing_.format, to_text)},
               };
    }

    int run() override {
        input_.load();
        Dungeon& dungeon = input_.dungeon();
        if (const auto level = input_.chosen_level()) {
            const int dropped = must(keep_only_level(dungeon, *level));
            if (dropped > 0) warn("dropped " + count_of(dropped, "link") + " to other levels");
        }
        print_exported(must(export_file(dungeon, output_, writing_)), json);
        return 0;
    }

    Input input_;
    std::string output_;
    ExportOptions writing_;
};

const Listed<ConvertCommand> convert_command(80);

}  // namespace
}  // namespace edgewise::cli
