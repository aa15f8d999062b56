#pragma once

#include <map>

#include "classes.hpp"
#include "edgewise/map/level.hpp"

namespace edgewise::godot {

/// A signal's name, and then its arguments.
using Emission = std::vector<Variant>;

/// Turns a level's journal into signals. The journal says only where something changed, so this
/// keeps the doors and the entities' places, to say what did.
class Watcher {
public:
    /// Here and below, null is a level that has been removed.
    explicit Watcher(const Level* level);

    std::vector<Emission> catch_up(const Level* level);

    static std::vector<Signal> signals();

private:
    void compare_doors(const Layout& layout, Rect area, std::vector<Emission>& out);
    void compare_entities(const Entities& entities, Rect area, std::vector<Emission>& out);

    Bookmark bookmark_;
    Rect bounds_;
    bool removed_ = false;
    std::map<Edge, Door> doors_;
    std::map<EntityId, Tile> places_;
};

}  // namespace edgewise::godot
