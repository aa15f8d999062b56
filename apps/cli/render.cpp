#include <fmt/core.h>

#include "actor.hpp"
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/media/plan.hpp"
#include "edgewise/media/png.hpp"
#include "edgewise/sight/sight.hpp"
#include "edgewise/store/files.hpp"
#include "output.hpp"
#include "render_tiles.hpp"
#include "values.hpp"

namespace edgewise::cli {
namespace {

enum class Look : std::uint8_t { plan, tiles };

class RenderCommand : public Command {
    Help help() const override {
        return {"render", "Draw a level as a PNG or SVG picture",
                "  edgewise render crypt.json -o crypt.png\n"
                "  edgewise render crypt.json -o way.svg --route --doors all\n"
                "  edgewise render crypt.json -o turn.png --entity 3 --reach 6 --sight\n"
                "  edgewise render crypt.json -o corner.png --view -4,0,16,9 --cell 64"};
    }

    std::vector<Option> options() override {
        return input_.options() +
               std::vector<Option>{
                   {"-o,--output", "FILE", "The picture: .png or .svg", into(output_, to_text),
                    true},
                   choice("--style", {"plan", "tiles"},
                          "A plan that one would print (default), or game art", look_),
                   {"--cell", "PX", "Pixels a tile (default 40; fewer on a large level)",
                    into(plan_.cell, to_whole)},
                   {"--view", "X,Y,W,H", "Exactly these tiles, with no title or legend",
                    into(plan_.view, to_rect)},
                   {"--title", "TEXT", "The heading (default: the level's name)",
                    into(title_, to_text)},
                   flag("--no-legend", "Leave out the legend", plan_.legend, false),
                   {"--fog", "FACTION", "Only what it remembers, and what its entities see now",
                    into(plan_.fog, to_text)},
                   flag("--route", "Draw the path that `path` would find; implied by --to", route_),
                   {"--reach", "COST", "Tint where a move of that cost can end",
                    into(budget_, to_amount)},
                   flag("--sight", "Tint the field of view", sight_),
                   {"--radius", "R", "How far --sight and --fog see (default: no limit)",
                    into(radius_, to_count)},
               } +
               tiles_.options() + actor_.place_options() + actor_.goal_options() +
               actor_.rule_options();
    }

    int run() override {
        const std::string ending =
            detail::lower_case(std::filesystem::path(output_).extension().string());
        if (ending != ".png" && ending != ".svg")
            give_up("a picture's name must end in .png or .svg", output_);
        input_.load();
        const Level& level = input_.level();
        plan_.title = title_.value_or(level.details().name.empty() ? input_.dungeon().name
                                                                   : level.details().name);
        if (plan_.fog) lift_fog();
        add_overlays();

        if (look_ == Look::tiles && ending != ".png")
            give_up("--style tiles makes a .png", output_);
        const Result<std::string> bytes =
            look_ == Look::tiles ? tiles_.draw(level, plan_).and_then(encode_png)
            : ending == ".svg"   ? draw_plan_svg(level, plan_)
                                 : draw_plan(level, plan_).and_then(encode_png);
        must(write_file(output_, must(bytes.map_error(InFile{output_}))));
        print_written({output_}, json);
        return 0;
    }

    /// A faction with nobody on the level keeps the fog that was saved.
    void lift_fog() {
        Level& level = input_.level();
        const bool present = std::ranges::any_of(level.entities().ids(), [&](EntityId id) {
            return level.entities().find(id)->faction == plan_.fog;
        });
        if (present) Viewer().update_fog(level, *plan_.fog, radius_);
        if (level.fogs().contains(*plan_.fog)) return;
        give_up(fmt::format("--fog: the faction \"{}\" has neither fog nor entities on this level",
                            *plan_.fog),
                input_.file());
    }

    void add_overlays() {
        route_ = route_ || actor_.has_goal();
        if (!route_ && !budget_ && !sight_) {
            if (actor_.has_start())
                give_up("say what to draw from there: --route, --to, --reach or --sight");
            return;
        }
        actor_.settle(input_);
        const Level& level = input_.level();
        const std::string from = to_string(actor_.from());
        if (sight_) {
            PlanArea seen{.label = "seen from " + from};
            Viewer().look(level.layout(), actor_.footprint(), radius_, seen.tiles);
            plan_.areas.push_back(std::move(seen));
        }
        if (budget_) {
            Reach reach;
            Pathfinder().reach(level, actor_.from(), *budget_, reach, actor_.rules());
            plan_.areas.push_back({reach.covered(),
                                   fmt::format("within {} of {}", format_cost(*budget_), from),
                                   Color::rgb(0x2F7BD9)});
        }
        if (route_) add_route();
    }

    void add_route() {
        const Route route = actor_.find_route(input_);
        if (route.outcome != Outcome::found)
            warn("no route to draw: " + actor_.explain(input_, route.outcome));
        PlanRoute line{.footprint = actor_.rules().footprint,
                       .label = "route, " + format_cost(route.cost)};
        for (const Place place : route.places) {
            if (place.level == input_.level_index()) line.tiles.push_back(place.tile);
        }
        plan_.routes.push_back(std::move(line));
    }

    Input input_;
    Actor actor_;
    std::string output_;
    Look look_ = Look::plan;
    PlanOptions plan_;
    TileStyle tiles_;
    std::optional<std::string> title_;
    bool route_ = false;
    bool sight_ = false;
    std::optional<double> budget_;
    Radius radius_;
};

const Listed<RenderCommand> render_command(70);

}  // namespace
}  // namespace edgewise::cli
