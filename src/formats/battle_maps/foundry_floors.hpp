#pragma once

#include <initializer_list>
#include <limits>

#include "formats/battle_maps/battle_maps.hpp"

namespace edgewise::formats::battle {

/// The value at a path of keys, or null. Modules keep what they like under `flags`, so nothing that
/// is found there is a reason to refuse a scene.
const Value* value_at(const Value& root, std::initializer_list<std::string_view> path);
/// The same for a number, which a module's form may have saved as text.
std::optional<double> number_at(const Value& root, std::initializer_list<std::string_view> path);
/// The same for text; empty if there is none.
std::string text_at(const Value& root, std::initializer_list<std::string_view> path);

/// From `bottom` up to but not including `top`, in the scene's units.
struct Heights {
    double bottom = -std::numeric_limits<double>::infinity();
    double top = std::numeric_limits<double>::infinity();

    friend auto operator<=>(const Heights&, const Heights&) = default;
};

struct Floor {
    std::string name{};
    Heights heights{};
    std::string id{};  ///< Of a version 14 level.
    /// The scene or version 14 level whose background lies on this floor, if any does.
    std::optional<JsonNode> background{};
};

/// The floors of a scene, and what stands on each.
class Floors {
public:
    /// `square` is the distance that one square stands for.
    Floors(JsonFields scene, double square);

    /// At least one, and the lowest first.
    const std::vector<Floor>& all() const { return floors_; }

    bool has_wall(const Floor& floor, const Value& wall) const;
    bool has_light(const Floor& floor, const Value& light) const;
    /// Only the floor that it lies on, though it may be seen from those above.
    bool has_tile(const Floor& floor, const Value& tile) const;

private:
    bool holds(const Floor& floor, const Value& document, Heights heights) const;

    std::vector<Floor> floors_;
    double ground_ = 0;  ///< The height of the scene's own background.
};

/// Whether the Wall Height module lets those who are tall or fly pass over it on this floor.
bool ends_below_ceiling(const Floor& floor, const Value& wall);

}  // namespace edgewise::formats::battle
