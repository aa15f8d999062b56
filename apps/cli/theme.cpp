#include <fmt/core.h>

#include "command.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/themes/themes.hpp"
#include "output.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

class ThemeCommand : public Command {
    Help help() const override {
        return {"theme", "Check a theme file, or write out a built-in one to change",
                "  edgewise theme tomb -o barrow.json\n"
                "  edgewise theme barrow.json"};
    }

    std::vector<Option> options() override {
        return {{"theme", "NAME|FILE", "A built-in theme, common, or a file", into(name_, to_text),
                 true},
                {"-o,--output", "FILE", "Write the built-in theme here", into(output_, to_text)}};
    }

    int run() override {
        const std::string_view text = theme_text(name_);
        if (text.empty()) must(read_theme(disk(), name_));
        if (output_) {
            if (text.empty()) give_up("-o is for a built-in theme; copy this file instead", name_);
            print_written(must(save_output({.files = {{*output_, std::string(text)}}})), json);
        } else if (json) {
            print_json([&](JsonWriter& out) { out.field("theme", name_); });
        } else {
            fmt::print("{}: no problems\n", printable(name_));
        }
        return 0;
    }

    std::string name_;
    std::optional<std::string> output_;
};

const Listed<ThemeCommand> theme_command(125);

}  // namespace
}  // namespace edgewise::cli
