#include <fmt/format.h>

#include "script/values.hpp"

namespace edgewise::script {

HeldDungeon::HeldDungeon(Dungeon dungeon) : document(std::move(dungeon)) {
    document.limit_history(undo_steps);
}

const Level& HeldLevel::level() const {
    if (!held->dungeon().has_level(index))
        refuse(fmt::format("there is no level {}", index), Error::Kind::not_found);
    return held->dungeon().levels[index];
}

void HeldLevel::edit(std::string_view label, const std::function<void(Level&)>& edits) const {
    level();
    or_refuse(held->document.change(std::string(label), index, [&](edit::Transaction& step) {
        return step.edit(index, [&](Level& edited) {
            edits(edited);
            return Status{};
        });
    }));
}

Rect Body::footprint(const Level& level) const {
    return entity ? or_refuse(level.entities().get(*entity))->footprint() : tiles;
}

}  // namespace edgewise::script
