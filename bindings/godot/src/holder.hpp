#pragma once

#include <deque>
#include <map>

#include "classes.hpp"
#include "script/held.hpp"
#include "watcher.hpp"

namespace edgewise::godot {

/// What the objects of one dungeon share: its own, its levels' and its crowds'.
/// It names them by id, and keeps none of them alive.
struct Family {
    std::shared_ptr<script::HeldDungeon> held{};
    GDObjectInstanceID dungeon = 0;
    std::map<int, GDObjectInstanceID> levels{};
    std::optional<std::uint64_t> announced{};  ///< The document's state at the latest signals.
    /// Signals that wait for those before them, each with the object that emits it.
    std::deque<std::pair<Variant, Emission>> due{};
    bool emitting = false;
    bool undoing = false;  ///< While the signals of an undo or a redo are emitted.

    static std::shared_ptr<Family> of(std::shared_ptr<script::HeldDungeon> held);
};

/// Behind an instance of one of the table's classes.
class Holder : public Peer {
public:
    Holder(script::Instance held, std::shared_ptr<Family> its_family)
        : instance(std::move(held)), family(std::move(its_family)) {}

    script::Instance instance;
    std::shared_ptr<Family> family;
    std::map<std::int64_t, Variant> textures;  ///< A renderer's; see canvas.cpp.
};

class DungeonPeer : public Holder {
public:
    explicit DungeonPeer(const std::shared_ptr<Family>& its_family);

    void attached() override { family->dungeon = api.id_of(owner); }

    /// The levels that it has handed out, so that connections to their signals last.
    std::map<int, Variant> levels;
};

class LevelPeer : public Holder {
public:
    LevelPeer(script::Instance level, std::shared_ptr<Family> its_family);

    Watcher watcher;
};

/// The object that stands for an instance already, or a new one.
Variant object_for(script::Instance instance, std::shared_ptr<Family> family);

/// Emits the signals for all that has changed in a family's dungeon since the last time.
/// Those of a handler's own edits come after all that were due before.
void announce(Family& family);

}  // namespace edgewise::godot
