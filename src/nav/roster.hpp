#pragma once

#include <map>
#include <set>
#include <string>

#include "edgewise/map/level.hpp"

namespace edgewise::nav {

/// The entities of each faction on the level last asked about. It follows that level's journal, so
/// listing a faction costs nothing for the others.
class Roster {
public:
    /// Calls `visit(const Entity&)` for each.
    template <class Visit>
    void for_each_member(const Level& level, std::string_view faction, Visit visit) {
        catch_up(level);
        const auto listed = members_.find(faction);
        if (listed == members_.end()) return;
        std::erase_if(listed->second, [&](EntityId id) {
            const Entity* entity = level.entities().find(id);
            return entity == nullptr || entity->faction != faction;
        });
        for (const EntityId id : listed->second) visit(*level.entities().find(id));
    }

private:
    void catch_up(const Level& level) {
        const auto enrol = [&](ChangeKind, Rect area) {
            level.entities().for_each_in(area, [&](EntityId id, Rect, bool) {
                const std::string& faction = level.entities().find(id)->faction;
                if (!faction.empty()) members_[faction].insert(id);
            });
        };
        if (level.journal().pull(bookmark_, {ChangeKind::entities}, enrol)) return;
        members_.clear();
        enrol(ChangeKind::entities, level.layout().bounds());
    }

    /// Those that have left a faction stay here until it is next listed.
    std::map<std::string, std::set<EntityId>, std::less<>> members_;
    Bookmark bookmark_;
};

}  // namespace edgewise::nav
