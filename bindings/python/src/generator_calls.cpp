// Generating: whole dungeons, room graphs, and stage by stage.
#include "edgewise/formats/graph_import.hpp"
#include "edgewise/store/files.hpp"
#include "edgewise/store/graph_file.hpp"
#include "edgewise/themes/themes.hpp"
#include "module.hpp"

namespace edgewise::python {

void add_generator_calls(Module& module) {
    module.slow("generate", generate);
    module.quick("style_names", [] { return Styles().names(); });

    module.slow("load_graph", [](File path) {
        GraphImport import = must(import_graph_file(path));
        return std::pair{std::move(import.graph), std::move(import.inputs)};
    });
    module.slow("parse_graph", [](std::string_view text) {
        GraphImport import = must(import_graph_bytes(text, {}, disk()));
        return std::pair{std::move(import.graph), std::move(import.inputs)};
    });
    module.slow("graph_of", graph_of);
    module.slow("write_graph", write_room_graph);
    module.slow("write_dot", write_dot);

    module.slow("read_theme", [](const std::string& name) { return read_theme(disk(), name); });
    module.slow("stock", [](Dungeon& dungeon, const std::optional<Theme>& theme,
                            const StockOptions& options, int level, std::optional<RoomId> room) {
        // The levels are the caller's own, so they are changed where they stand.
        Dungeon stocked = dungeon;
        must(room ? stock_room(stocked, level, *room, theme.value_or(Theme{}), options)
                  : stock(stocked, theme.value_or(Theme{}), options));
        std::ranges::move(stocked.levels, dungeon.levels.begin());
        return std::pair{stocked.name, stocked.props};
    });

    module.quick("new_stages", [](const GenerateOptions& options) { return Stages(options); });
    module.quick("stages_seed", [](Stages& stages) { return stages.rng().bits(); });
    module.slow("stages_graph", [](Stages& stages) { return stages.graph(); });
    module.slow("stages_embed",
                [](Stages& stages, const RoomGraph& graph) { return stages.embed(graph); });
    module.quick("floorplan_size", [](const Floorplan& plan) { return plan.size(); });
    module.slow("stages_carve", [](Stages& stages, const Floorplan& plan, Level& level,
                                   Tile corner) { return stages.carve(plan, level, corner); });
    module.slow("stages_add_locks",
                [](Stages& stages, Level& level) { return stages.add_locks(level); });
    module.slow("stages_furnish",
                [](Stages& stages, Level& level) { return stages.furnish(level); });
    module.slow("stages_stack", [](const Stages& stages, const std::vector<Level>& levels) {
        return stages.stack(levels);
    });
}

}  // namespace edgewise::python
