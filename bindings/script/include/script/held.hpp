#pragma once

#include <map>

#include "edgewise/edit/document.hpp"
#include "edgewise/formats/convert.hpp"
#include "edgewise/nav/pathfinder.hpp"
#include "script/datum.hpp"

namespace edgewise::script {

/// The object behind a Dungeon and its levels. Only one thread may use it at a time.
class HeldDungeon : public Object {
public:
    static constexpr std::string_view class_name = "Dungeon";
    static constexpr int undo_steps = 1000;

    explicit HeldDungeon(Dungeon dungeon);

    const Dungeon& dungeon() const { return document.dungeon(); }

    edit::Document document;
    /// Of the file that it was read from.
    std::string format;
    Warnings warnings;
    /// By level, so that each keeps its tables while a script goes between them.
    std::map<int, Pathfinder> finders;
};

/// A position in a dungeon, which it keeps alive. Once no level is there, each use throws a
/// Refusal.
struct HeldLevel {
    static constexpr std::string_view class_name = "Level";

    std::shared_ptr<HeldDungeon> held{};
    int index = 0;

    const Level& level() const;
    Pathfinder& finder() const { return held->finders[index]; }
    /// One undo step. What it throws takes the step back.
    void edit(std::string_view label, const std::function<void(Level&)>& edits) const;
};

}  // namespace edgewise::script
