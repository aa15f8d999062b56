#include "edgewise/gen/generate.hpp"

#include "edgewise/grid/rng.hpp"
#include "input.hpp"
#include "output.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

class GenerateCommand : public Command {
    Help help() const override {
        return {"generate", "Make a dungeon from a seed",
                "  edgewise generate --style board --rooms 20 --seed 7 -o board.json"};
    }

    std::vector<Option> options() override {
        return {
            {"-o,--output", "FILE", "Where to write it, in any writable format",
             into(output_, to_text), true},
            choice("--style", {"board"}, "3x3 rooms joined by hallways", wanted_.style),
            {"--seed", "S", "A number or any text (default 0)", into(wanted_.seed, seed_from_text)},
            {"--rooms", "N", "Rooms, hallways aside (default 12)", into(wanted_.rooms, to_whole)},
        };
    }

    int run() override {
        print_exported(must(export_file(must(generate(wanted_)), output_)), json);
        return 0;
    }

    GenerateOptions wanted_;
    std::string output_;
};

const Listed<GenerateCommand> generate_command(10);

}  // namespace
}  // namespace edgewise::cli
