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
                   {"--to", "FORMAT", "Write it as " + list_formats(true), into(format_, to_text)},
               };
    }

    int run() override {
        input_.load();
        Dungeon& dungeon = input_.dungeon();
        if (const auto level = input_.chosen_level()) {
            const int dropped = must(keep_only_level(dungeon, *level));
            if (dropped > 0) warn("dropped " + count_of(dropped, "link") + " to other levels");
        }
        for (const std::string& warning : must(export_file(dungeon, output_, format_))) {
            warn(output_ + ": " + warning);
        }
        print_written({output_}, json);
        return 0;
    }

    Input input_;
    std::string output_;
    std::string format_;
};

}  // namespace

std::unique_ptr<Command> convert_command() {
    return std::make_unique<ConvertCommand>();
}

}  // namespace edgewise::cli
