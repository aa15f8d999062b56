#include "workspace/generating.hpp"

#include <random>

#include "edgewise/grid/rng.hpp"
#include "workspace/level_commands.hpp"

namespace edgewise::editor {

namespace {

/// A number that may be left to the generator.
Field count_of(std::string label, std::optional<int>& count) {
    Field field{Field::Kind::number, std::move(label), "Automatic", count.value_or(-1), -1, 999};
    field.take = [&count](const Field& typed) {
        count = typed.number < 0 ? std::nullopt : std::optional{typed.number};
        return Status{};
    };
    return field;
}

}  // namespace

Fields Generating::fields() {
    Fields fields{choice_of("Style", options_.style, captions_of(style_names)),
                  text_of("Seed", seed_)
                      .with_tip("A number or any text. The same seed gives the same dungeon")};
    if (options_.style != Style::tutorial)
        fields.push_back(number_of("Rooms", options_.rooms, 1, 10'000));
    if (options_.style == Style::raid) {
        append(fields, {count_of("Locks", options_.locks), count_of("Loops", options_.loops),
                        number_of("Levels", options_.levels, 1, 100),
                        number_of("Largest creature", fit_, 1, 8)
                            .with_tip("One this many tiles across can enter every room")});
    }
    append(fields,
           {choice_of("Biome", biome_, captions_of(built_in_biome_names())),
            choice_of("Result", adds_, {"Replaces the dungeon", "Is added after this level"})});
    return fields;
}

void Generating::roll() {
    // Short enough to note down.
    const std::string old = seed_;
    while (seed_ == old) seed_ = std::to_string(std::random_device()() % 1'000'000);
}

Status Generating::apply(Workspace& work) {
    edit::Editor& editor = work.editor;
    GenerateOptions wanted;
    if (options_.style == Style::raid) {
        wanted = options_;
        wanted.fit = {fit_, fit_};
    }
    if (options_.style != Style::tutorial) wanted.rooms = options_.rooms;
    wanted.style = options_.style;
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
        });
    }
    if (after_adding_ == work.version()) editor.undo();
    return add_levels(editor, "Generate", std::move(*made)).map([&] {
        after_adding_ = work.version();
    });
}

}  // namespace edgewise::editor
