#include "edgewise/plan/style.hpp"

#include <fmt/core.h>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/store/detail/file_log.hpp"
#include "edgewise/store/files.hpp"
#include "output.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

class StyleCommand : public Command {
    Help help() const override {
        return {"style", "Show every field of a plan's style, or write it out to edit",
                "  edgewise style ink -o sepia.json\n"
                "  edgewise style sepia.json"};
    }

    std::vector<Option> options() override {
        return {{"style", "NAME|FILE", "A style file, or " + detail::list_names(plan_style_names),
                 into(source_, to_text), true},
                {"-o,--output", "FILE", "Write it there", into(output_, to_text)}};
    }

    int run() override {
        const detail::FileLog files(disk());
        const std::string text = must(read_plan_style(files, source_).and_then(write_plan_style));
        if (output_.empty()) {
            fmt::print("{}", text);
        } else {
            print_written(must(save_output({.files = {{output_, text}}, .inputs = files.names()})),
                          json);
        }
        return 0;
    }

    std::string source_;
    std::string output_;
};

const Listed<StyleCommand> style_command(76);

}  // namespace
}  // namespace edgewise::cli
