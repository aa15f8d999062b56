#include "edgewise/workspace/detail/generating.hpp"

#include <random>

#include "edgewise/grid/rng.hpp"
#include "edgewise/themes/themes.hpp"
#include "edgewise/workspace/detail/level_commands.hpp"
#include "edgewise/workspace/detail/record_form.hpp"

namespace edgewise::workspace {

Field Generating::source_field(Workspace& work) {
    const bool has_file = source_ == Source::file;
    Names names{"The counts below", "This dungeon's rooms",
                has_file ? graph_file_.first : "A room graph…"};
    if (has_file) names.emplace_back("Another room graph…");
    const auto take = [this, &work](int chosen) -> Status {
        if (chosen < static_cast<int>(Source::file)) {
            source_ = static_cast<Source>(chosen);
            options_.graph.reset();
            if (source_ == Source::this_dungeon) options_.graph = graph_of(work.editor.dungeon());
            return {};
        }
        return work.front_end.choose_graph([this](const FrontEnd::GraphFile& file) {
            return file.second().map([&](RoomGraph&& graph) {
                source_ = Source::file;
                graph_file_ = file;
                options_.graph = std::move(graph);
            });
        });
    };
    return choice("Made from", std::move(names), static_cast<int>(source_), take)
        .with_tip("Keep rooms and their connections, and roll only the layout");
}

Fields Generating::fields(Workspace& work) {
    Fields form = form_of(options_);
    // The seed is kept as it was typed, which may be any text.
    form.insert(form.begin() + 1,
                text_of("Seed", seed_)
                    .with_tip("A number or any text. The same seed gives the same dungeon"));
    if (detail::style_takes(options_.style, false, "graph"))
        form.insert(form.begin() + 2, source_field(work));
    Names themes = captions_of(built_in_theme_names);
    themes.insert(themes.begin(), "None");
    form.insert(form.begin() + 2,
                choice("Theme", std::move(themes), theme_, [this](int chosen) {
                    theme_ = chosen;
                    options_.theme.reset();
                    if (chosen == 0) return Status{};
                    return parse_theme(theme_text(built_in_theme_names[chosen - 1]))
                        .map([&](Theme&& theme) { options_.theme = std::move(theme); });
                }).with_tip("Makes it an adventure, with a story and a key"));
    replace_rows(form, "biome", {choice_of("Biome", biome_, captions_of(built_in_biome_names()))});
    form.push_back(
        choice_of("Result", adds_, {"Replaces the dungeon", "Is added after this level"}));
    return form;
}

Status Generating::reroll(Workspace& work) {
    roll();
    return apply(work);
}

void Generating::roll() {
    // Short enough to note down.
    const std::string old = seed_;
    while (seed_ == old) seed_ = std::to_string(std::random_device()() % 1'000'000);
}

Status Generating::apply(Workspace& work) {
    edit::Editor& editor = work.editor;
    GenerateOptions wanted = as_shown(options_);
    if (wanted.graph && source_ == Source::file) {
        // It may have been edited since it was chosen.
        Result<RoomGraph> graph = graph_file_.second();
        if (!graph) return fail(graph.error());
        wanted.graph = std::move(*graph);
    }
    wanted.seed = seed_from_text(seed_);
    // The default goes unnamed, so that the file is the one that the command line would write.
    if (biome_ > 0) wanted.biome = built_in_biome_names()[biome_];
    Result<Dungeon> made = generate(wanted);
    if (!made) return fail(made.error());
    if (!adds_) {
        const auto replace = [&](edit::Transaction& step) {
            return step.replace(std::move(*made));
        };
        return editor.change("Generate", replace).map([&] {
            editor.show_level(0);
            editor.cancel();
            work.fit();
        });
    }
    if (after_adding_ == work.version()) editor.undo();
    return add_levels(editor, "Generate", std::move(*made)).map([&] {
        after_adding_ = work.version();
        work.fit();
    });
}

}  // namespace edgewise::workspace
