#include "edgewise/workspace/detail/stocking.hpp"

#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "edgewise/map/detail/room_numbers.hpp"
#include "edgewise/map/detail/story.hpp"
#include "edgewise/plan/key.hpp"
#include "edgewise/themes/themes.hpp"
#include "edgewise/workspace/detail/workspace.hpp"

namespace edgewise::workspace {
namespace {

namespace story = detail::story;

Field prop_paragraph(std::string label, Props& props, const char* name) {
    return {.kind = Field::Kind::paragraph,
            .label = std::move(label),
            .text = story::text_of(props, name),
            .take = [&props, name](const Field& row) {
                row.text.empty() ? props.erase(name) : props.set(name, row.text);
                return Status{};
            }};
}

/// Runs `change` on a copy of the dungeon, and makes that one undo step.
Status change_dungeon(Workspace& work, const std::string& step,
                      const std::function<Status(Dungeon&)>& change) {
    Dungeon changed = work.editor.dungeon();
    return change(changed).and_then([&] {
        return work.editor.change(
            step, [&](edit::Transaction& all) { return all.replace(std::move(changed)); });
    });
}

std::string theme_in_view(const Workspace& work) {
    return story::text_of(work.editor.level().details().props, story::theme);
}

}  // namespace

Field read_aloud_field(Props& props) {
    return prop_paragraph("Read aloud", props, story::read_aloud)
        .with_tip("The key adds the room's size, doors and furniture");
}

Fields with_space_for_prose(const Workspace& work, Fields rows) {
    if (theme_in_view(work).empty()) return rows;
    for (Field& row : rows) row.prose = row.kind == Field::Kind::paragraph;
    return rows;
}

Status ask_and_stock(Workspace& work) {
    struct Choices {
        std::string theme;
        std::optional<int> party_level{};
    };
    const auto choices = std::make_shared<Choices>(Choices{theme_in_view(work)});
    if (choices->theme.empty()) choices->theme = built_in_theme_names.front();
    const auto fields = [choices] {
        return Fields{text_of("Theme", choices->theme,
                              {built_in_theme_names.begin(), built_in_theme_names.end()})
                          .with_tip("One of these, or the path of a theme file"),
                      number_of("Party level", choices->party_level, 1, 20),
                      info("", "What you wrote or placed yourself stays.")};
    };
    return work.front_end.ask(
        {"Stock the dungeon", "Stock", fields, [choices, &work] {
             return read_theme(work.host.files, choices->theme).and_then([&](const Theme& theme) {
                 return change_dungeon(work, "Stock", [&](Dungeon& dungeon) {
                     return stock(dungeon, theme, {std::random_device()(), choices->party_level});
                 });
             });
         }});
}

Fields room_story_fields(Workspace& work, RoomId room) {
    const Level& level = work.editor.level();
    if (theme_in_view(work).empty()) return {};
    Fields rows;
    if (level.layout().floor_count() <= detail::most_tiles_to_walk) {
        for (const KeyEntry& entry : full_key_of(level)) {
            if (entry.room != room) continue;
            rows.push_back(info("Players hear", entry.read_aloud));
            rows.push_back(info("You know", fmt::to_string(fmt::join(entry.paragraphs, "\n"))));
        }
    }
    for (Field& row : rows) row.prose = true;
    rows.push_back(button("", "Roll this room again", [&work, room] {
        return read_theme(work.host.files, theme_in_view(work)).and_then([&](const Theme& theme) {
            return change_dungeon(work, "Roll room", [&](Dungeon& dungeon) {
                return stock_room(dungeon, work.editor.level_index(), room, theme,
                                  {std::random_device()()});
            });
        });
    }));
    return rows;
}

Fields dungeon_story_fields(Workspace& work) {
    if (theme_in_view(work).empty()) return {};
    const auto props = std::make_shared<Props>(work.editor.dungeon().props);
    Fields rows;
    append(rows,
           {prop_paragraph("History", *props, story::history),
            prop_paragraph("Held by", *props, story::holders),
            prop_paragraph("Hook", *props, story::hook)},
           [&work, props] {
               return change_dungeon(work, "Change story", [&](Dungeon& dungeon) {
                   dungeon.props = *props;
                   return Status{};
               });
           });
    return with_space_for_prose(work, std::move(rows));
}

}  // namespace edgewise::workspace
