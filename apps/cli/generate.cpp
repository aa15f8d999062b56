#include "edgewise/gen/generate.hpp"

#include <fmt/core.h>

#include "batch.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/media/biome_file.hpp"
#include "edgewise/store/files.hpp"
#include "input.hpp"
#include "output.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

class GenerateCommand : public Command {
    Help help() const override {
        return {
            "generate", "Make a dungeon from a seed",
            "  edgewise generate --seed 7 -o crypt.json\n"
            "  edgewise generate --seed \"old mine\" --rooms 30 --locks 3 --fit 2x2 -o mine.json\n"
            "  edgewise generate --seed 1 --count 100 -o raids/raid.json\n"
            "  edgewise generate --style board --rooms 20 -o board.json"};
    }

    std::vector<Option> options() override {
        return {
            {"-o,--output", "FILE", "Where to write it, in any writable format",
             into(output_, to_text), true},
            choice("--style", {style_names.begin(), style_names.end()},
                   "Varied rooms (default), a board of 3x3 rooms, or a fixed lesson",
                   wanted_.style),
            {"--seed", "S", "A number or any text (default 0)", into(wanted_.seed, seed_from_text)},
            {"--rooms", "N", "Rooms on each level, hallways aside (default 12)",
             into(wanted_.rooms, to_whole)},
            {"--size", "WxH", "Keep each level within this many tiles",
             into(wanted_.size, to_size)},
            {"--loops", "N", "Loops on each level (default: up to a quarter of the rooms)",
             into(wanted_.loops, to_count)},
            {"--locks", "N", "Keys on each level, each with its door (default: 2 for 12 rooms)",
             into(wanted_.locks, to_count)},
            {"--fit", "WxH", "A creature this large can enter every room but the vault",
             into(wanted_.fit, to_footprint)},
            {"--levels", "N", "Levels, joined by stairs (default 1)",
             into(wanted_.levels, to_whole)},
            {"--template", "FILE", "Use each level of this map as a room; may be repeated",
             [this](const std::string& file) { template_files_.push_back(file); }, false, true},
            {"--biome", "NAME|FILE", "The look to record for drawing",
             into(wanted_.biome, to_text)},
            {"--count", "N", "Make N dungeons from seeds S, S+1, ..., as FILE-SEED.json",
             into(count_, to_count)},
        };
    }

    int run() override {
        if (count_ && (*count_ < 1 || *count_ > most_count)) {
            give_up(fmt::format("--count: expected a number from 1 to {}", most_count));
        }
        if (!wanted_.biome.empty()) must(load_biome(wanted_.biome));
        for (const std::string& file : template_files_) add_templates(file);
        print_exported(count_ ? write_many() : must(export_file(must(generate(wanted_)), output_)),
                       json);
        return 0;
    }

    void add_templates(const std::string& file) {
        for (Level& level : must(import_file(file)).dungeon.levels) {
            // The name is what a refusal calls it, and what its room is called.
            LevelDetails details = level.details();
            if (details.name.empty()) details.name = std::filesystem::path(file).stem().string();
            must(level.set_details(std::move(details)));
            wanted_.templates.push_back(std::move(level));
        }
    }

    Export write_many() const {
        // If this fails, so does the first file, with the cause.
        std::error_code ignored;
        std::filesystem::create_directories(std::filesystem::path(output_).parent_path(), ignored);
        std::vector<Export> each(*count_);
        run_batch(*count_, [&](int index) {
            GenerateOptions options = wanted_;
            options.seed += index;
            std::filesystem::path path = output_;
            path.replace_filename(fmt::format("{}-{}{}", path.stem().string(), options.seed,
                                              path.extension().string()));
            each[index] = must(export_file(must(generate(options).map_error(InFile{path})), path));
        });
        Export all;
        for (const Export& one : each) {
            all.files.insert(all.files.end(), one.files.begin(), one.files.end());
            for (const std::string& warning : one.warnings) {
                if (std::ranges::count(all.warnings, warning) == 0) all.warnings.push_back(warning);
            }
        }
        return all;
    }

    static constexpr int most_count = 1'000'000;

    GenerateOptions wanted_;
    std::vector<std::string> template_files_;
    std::optional<int> count_;
    std::string output_;
};

const Listed<GenerateCommand> generate_command(10);

}  // namespace
}  // namespace edgewise::cli
