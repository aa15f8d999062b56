#include "edgewise/grid/detail/names.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/media/picture.hpp"
#include "edgewise/media/print.hpp"
#include "edgewise/store/files.hpp"
#include "edition.hpp"
#include "output.hpp"
#include "render_overlays.hpp"
#include "render_tiles.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

enum class Look : std::uint8_t { plan, tiles };
constexpr std::array<std::string_view, 2> look_names{"plan", "tiles"};

class RenderCommand : public Command {
    Help help() const override {
        return {"render", "Draw a level as a PNG, SVG or PDF",
                "  edgewise render crypt.json -o crypt.png\n"
                "  edgewise render crypt.json -o table.pdf --player --paper letter\n"
                "  edgewise render crypt.json -o way.svg --route --doors all\n"
                "  edgewise render crypt.json -o turn.png --entity 3 --reach 6 --sight\n"
                "  edgewise render crypt.json -o corner.png --view -4,0,16,9 --cell 64"};
    }

    std::vector<Option> options() override {
        return input_.options() +
               std::vector<Option>{
                   {"-o,--output", "FILE", "The picture: .png, .svg or .pdf",
                    into(output_, to_text), true},
                   {"--style", choice_shape(look_names),
                    "A plan that one would print (default), or game art",
                    [this](const std::string& text) {
                        look_ = static_cast<Look>(to_choice(text, look_names));
                    }},
                   {"--cell", "PX", "Pixels a tile (default 40; fewer on a large level)",
                    into(plan_.cell, to_whole)},
                   {"--view", "X,Y,W,H", "Exactly these tiles, with no title, numbers or legend",
                    into(plan_.view, to_rect)},
                   {"--title", "TEXT", "The heading (default: the level's name)",
                    into(title_, to_text)},
                   flag("--no-legend", "Leave out the legend", plan_.legend, false),
                   flag("--no-key", "Leave out the key of rooms and notes", plan_.key, false),
                   flag("--no-numbers", "Leave out room numbers, and the key", plan_.numbers,
                        false),
                   flag("--no-picture", "Leave out a battle map's picture", plan_.picture, false),
                   flag("--no-edges", "Leave out walls and doors, to show a battle map's own",
                        plan_.edges, false),
               } +
               edition_.options() + print_options() + tiles_.options() + overlays_.options(plan_);
    }

    int run() override {
        const std::string ending =
            detail::lower_case(std::filesystem::path(output_).extension().string());
        if (ending != ".png" && ending != ".svg" && ending != ".pdf") {
            give_up("a picture's name must end in .png, .svg or .pdf", output_);
        }
        if (ending != ".pdf" && !print_option_.empty())
            give_up(print_option_ + " is for a .pdf", output_);
        if (tiles_.wanted()) look_ = look_.value_or(Look::tiles);
        if (look_ == Look::plan && tiles_.wanted())
            give_up("--biome and --minimap are for --style tiles");
        if (look_ == Look::tiles && ending == ".svg")
            give_up("--style tiles makes a .png or a .pdf", output_);

        input_.load();
        edition_.apply(input_);
        const Level& level = input_.level();
        plan_.title = title_.value_or(level.details().name.empty() ? input_.dungeon().name
                                                                   : level.details().name);
        if (edition_.for_players()) plan_.numbers = false;
        overlays_.add(input_, plan_);
        must(write_file(output_, must(draw(ending).map_error(InFile{output_}))));
        print_written({output_}, json);
        return 0;
    }

    Result<std::string> draw(const std::string& ending) {
        if (look_ == Look::tiles && ending == ".pdf") return print_tiles();
        const Level& level = input_.level();
        if (look_ == Look::tiles) return encode_picture(draw_art());
        if (ending == ".pdf") return print_pdf(level, plan_, print_);
        if (ending == ".svg") return draw_plan_svg(level, plan_);
        return encode_picture(must(draw_plan(level, plan_).map_error(InFile{output_})));
    }

    Image draw_art() {
        return must(tiles_.draw(input_.level(), plan_, input_.level_index())
                        .map_error(InFile{input_.file()}));
    }

    /// The art shows everything itself, so it is printed as the backdrop of the bare floor.
    Result<std::string> print_tiles() {
        const Rect view = plan_view(input_.level(), plan_);
        plan_.view = view;
        plan_.cell = plan_.cell.value_or(std::clamp(8192 / std::max({view.w, view.h, 1}), 1, 96));
        const Image art = draw_art();
        Level sheet(input_.level().layout());
        must(sheet.set_scenery({.backdrop = backdrop_over(view)}));
        return print_pdf(sheet,
                         {.view = view,
                          .title = plan_.title,
                          .numbers = false,
                          .edges = false,
                          .backdrop = &art},
                         print_);
    }

    static Backdrop backdrop_over(Rect tiles) {
        return {"art", Point(tiles.x, tiles.y), Point(tiles.right(), tiles.bottom())};
    }

    std::vector<Option> print_options() {
        std::vector<Option> options{
            choice("--paper", {"a4", "letter"}, "For a PDF (default a4)", print_.paper),
            choice("--square", {"1in", "25mm"}, "For a PDF: the side of a tile (default 1in)",
                   print_.square),
            flag("--one-page", "For a PDF: fit the map on one page", print_.one_page)};
        for (Option& option : options) {
            option.take = [this, name = option.names, take = option.take](const std::string& text) {
                print_option_ = name;
                take(text);
            };
        }
        return options;
    }

    Input input_;
    Edition edition_;
    Overlays overlays_;
    std::string output_;
    std::optional<Look> look_;
    PlanOptions plan_;
    TileStyle tiles_;
    std::optional<std::string> title_;
    PrintOptions print_;
    std::string print_option_;  ///< The last that was given.
};

const Listed<RenderCommand> render_command(70);

}  // namespace
}  // namespace edgewise::cli
