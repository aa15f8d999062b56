// The largest part of a wing is cut in two, again and again, until the floor has its rooms. A cut
// through a part that is several rooms deep is a corridor. Doors then go first where a room meets
// the courtyard, the gallery or a corridor, as they would in a real house.
#include <queue>

#include "gen/keep/keep.hpp"

namespace edgewise::gen {
namespace {

using Kind = Shape::Kind;

constexpr std::array downstairs_rooms{"Kitchen",   "Stables",   "Guardroom", "Armoury",   "Smithy",
                                      "Barracks",  "Storeroom", "Buttery",   "Bakehouse", "Kennels",
                                      "Brewhouse", "Pantry",    "Granary",   "Cells"};
constexpr std::array upstairs_rooms{"Solar",    "Bedchamber",     "Library",  "Guest room",
                                    "Wardrobe", "Study",          "Nursery",  "Steward's room",
                                    "Treasury", "Servants' loft", "Map room", "Oratory",
                                    "Parlour",  "Archive"};
constexpr std::array tower_names{"Stair tower", "Watch tower", "Bell tower", "Old tower"};

class KeepDivider {
public:
    KeepDivider(Building& building, const Footprint& footprint, Rng& rng)
        : building_(building),
          draft_(building.draft),
          gauge_(draft_.gauge),
          footprint_(footprint),
          rng_(rng) {}

    bool run() {
        const bool is_ground = building_.index == 0;
        for (std::size_t index = 0; index < footprint_.towers.size(); ++index) {
            add(make_tower(footprint_.towers[index], footprint_.tower_walls, gauge_),
                tower_names[index]);
        }
        if (is_ground) hubs_.push_back(add(Kind::cross, footprint_.courtyard, "Courtyard"));
        add_hall(is_ground              ? "Great hall"
                 : building_.index == 1 ? "Great chamber"
                                        : "Long gallery");
        const int gatehouse = add(Kind::chamber, footprint_.gatehouse,
                                  is_ground              ? "Gatehouse"
                                  : building_.index == 1 ? "Winch room"
                                                         : "Watch room");
        if (!add_wings(building_.options.rooms - static_cast<int>(draft_.areas.size())))
            return false;
        if (footprint_.gallery > 0) add_gallery();
        for (const Rect walk : footprint_.walks) {
            // A tower may have taken all of a short one.
            Shape shape = shape_in(Kind::hallway, walk);
            if (!shape.sites.empty()) hubs_.push_back(add(std::move(shape), ""));
        }
        place_ends(gatehouse);

        std::vector<bool> is_hub(draft_.areas.size());
        for (const int hub : hubs_) is_hub[hub] = true;
        // Some rooms open only from another, which makes suites that can be locked.
        std::vector<bool> is_inner(draft_.areas.size());
        for (int area = gatehouse + 1; area < std::ssize(is_inner); ++area)
            is_inner[area] = !is_hub[area] && rng_.percent(35);
        const auto rank = [&](const Contact& contact) {
            if (is_inner[contact.from] || is_inner[contact.to])
                return is_hub[contact.from] || is_hub[contact.to] ? 4 : 2;
            if (std::min(contact.from, contact.to) < std::ssize(footprint_.towers)) return 3;
            return 2 - int{is_hub[contact.from]} - int{is_hub[contact.to]};
        };
        return join_by_tree(draft_, rank, rng_);
    }

private:
    /// What the towers leave of a box.
    Shape shape_in(Kind kind, Rect box) const {
        Shape shape(kind, box);
        shape.fill(box);
        for (const Rect tower : footprint_.towers) {
            for (const Tile tile : box.clipped(tower)) {
                if (draft_.owner(tile) != Draft::nobody) shape.cut(Rect::at(tile));
            }
        }
        // A sliver behind a round tower is solid wall.
        shape.survey(1);
        Shape whole(kind, box);
        for (const Tile tile : shape.core) whole.fill(Rect::at(tile));
        whole.survey(gauge_);
        return whole;
    }

    bool makes_a_room(Rect box) const {
        const auto bites = [&](Rect tower) { return tower.overlaps(box); };
        if (std::ranges::none_of(footprint_.towers, bites)) return true;
        const Shape shape = shape_in(Kind::chamber, box);
        return std::ranges::any_of(
            shape.core, [&](Tile pose) { return shape.fits(square(pose, least_side(gauge_))); });
    }

    int add(Shape shape, std::string name) {
        const int area = draft_.add_area(std::move(shape));
        draft_.areas[area].details = {std::move(name)};
        return area;
    }
    int add(Kind kind, Rect box, std::string name) {
        return add(shape_in(kind, box), std::move(name));
    }

    /// With two rows of pillars, if there is space for aisles.
    void add_hall(std::string name) {
        Shape shape = shape_in(Kind::pillared, footprint_.hall);
        const Rect nave =
            footprint_.hall.grown(footprint_.hall.h > 3 * gauge_ + 5 ? -gauge_ - 1 : -gauge_);
        const int bay = gauge_ + 2;
        if (nave.h >= gauge_ + 3 && nave.w > bay) {
            for (int x = nave.x + (nave.w - 1) % bay / 2; x < nave.right(); x += bay) {
                for (const int y : {nave.y, nave.bottom() - 1}) shape.cut({x, y, 1, 1});
            }
            shape.survey(gauge_);
        }
        add(std::move(shape), std::move(name));
    }

    /// Its sites face the courtyard too, which a survey would take for its own inside.
    void add_gallery() {
        Shape shape(Kind::hallway, footprint_.courtyard.grown(footprint_.gallery));
        shape.fill(shape.box());
        shape.cut(footprint_.courtyard);
        shape.survey(gauge_);
        for (const Tile pose : shape.core) {
            for (const Dir dir : all_dirs) {
                if (footprint_.courtyard.contains(square(Site{pose, dir}.beyond(gauge_), gauge_)))
                    shape.sites.push_back({pose, dir});
            }
        }
        std::ranges::sort(shape.sites);
        hubs_.push_back(add(std::move(shape), ""));
    }

    /// Across its longer side. Nothing if no cut leaves two rooms.
    std::optional<std::array<Rect, 2>> cut(Rect box, int corridor) {
        const int least = least_side(gauge_);
        for (int tries = 0; tries < 12; ++tries) {
            const bool across = (box.w > box.h) == (tries < 8);
            const int spare = (across ? box.w : box.h) - corridor - 2 * least;
            if (spare < 0) continue;
            const std::array rolls{rng_.between(0, spare), rng_.between(0, spare + 1)};
            const int first = least + (rolls[0] + rolls[1]) / 2;
            const int rest = first + corridor;
            const std::array parts =
                across ? std::array{Rect{box.x, box.y, first, box.h},
                                    Rect{box.x + rest, box.y, box.w - rest, box.h}}
                       : std::array{Rect{box.x, box.y, box.w, first},
                                    Rect{box.x, box.y + rest, box.w, box.h - rest}};
            if (makes_a_room(parts[0]) && makes_a_room(parts[1])) return parts;
        }
        return std::nullopt;
    }

    bool add_wings(int wanted) {
        const auto is_smaller = [](Rect one, Rect other) {
            return std::pair{one.area(), one.corner()} < std::pair{other.area(), other.corner()};
        };
        std::priority_queue open(is_smaller, footprint_.wings);
        std::vector<Rect> rooms;
        std::vector<Rect> corridors;
        while (!open.empty()) {
            const Rect box = open.top();
            open.pop();
            const int corridor = std::min(box.w, box.h) >= 3 * least_side(gauge_) + 3 ? gauge_ : 0;
            const auto parts = std::ssize(rooms) + std::ssize(open) + 1 < wanted
                                   ? cut(box, corridor)
                                   : std::nullopt;
            if (!parts) {
                rooms.push_back(box);
                continue;
            }
            const auto [first, second] = *parts;
            open.push(first);
            open.push(second);
            if (corridor == 0) continue;
            corridors.push_back(first.h == box.h ? Rect{first.right(), box.y, corridor, box.h}
                                                 : Rect{box.x, first.bottom(), box.w, corridor});
        }
        if (std::ssize(rooms) != wanted) return false;
        const auto& names = building_.index == 0 ? downstairs_rooms : upstairs_rooms;
        rng_.shuffle(rooms);
        for (std::size_t index = 0; index < rooms.size(); ++index)
            add(Kind::chamber, rooms[index], names[index % names.size()]);
        for (const Rect corridor : corridors) hubs_.push_back(add(Kind::hallway, corridor, ""));
        return true;
    }

    /// The stairs to each next floor are in the next tower.
    void place_ends(int gatehouse) {
        const auto stairs = [&](int floor, int& area, std::optional<Tile>& pose) {
            area = floor % static_cast<int>(footprint_.towers.size());
            pose = footprint_.towers[area].centre() - Tile{gauge_ / 2, gauge_ / 2};
        };
        const Rect gate = footprint_.gatehouse;
        draft_.start = gatehouse;
        draft_.start_pose = Tile{gate.x + (gate.w - gauge_) / 2, gate.bottom() - gauge_};
        if (building_.index > 0) stairs(building_.index - 1, draft_.start, draft_.start_pose);
        if (building_.index + 1 < building_.options.levels)
            stairs(building_.index, draft_.exit, draft_.exit_pose);
    }

    Building& building_;
    Draft& draft_;
    int gauge_;
    const Footprint& footprint_;
    Rng& rng_;
    std::vector<int> hubs_;
};

}  // namespace

Status divide_keep(Building& building, Rng& rng) {
    building.draft.gauge = gauge_of(building.options);
    building.draft.loops = {.rooms_per_loop = 4, .one_way_percent = 0, .digs_passages = false};
    const std::optional<Footprint> footprint = footprint_of(building.options);
    if (footprint && KeepDivider(building, *footprint, rng).run()) return {};
    return building.too_cramped(space_for(building.options));
}

}  // namespace edgewise::gen
