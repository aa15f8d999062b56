#include "edgewise/workspace/detail/generating.hpp"

#include <random>

#include "edgewise/grid/rng.hpp"
#include "edgewise/workspace/detail/level_commands.hpp"
#include "edgewise/workspace/detail/record_form.hpp"

namespace edgewise::workspace {

Fields Generating::fields() {
    Fields form = form_of(options_);
    // The seed is kept as it was typed, which may be any text.
    form.insert(form.begin() + 1,
                text_of("Seed", seed_)
                    .with_tip("A number or any text. The same seed gives the same dungeon"));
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
