// Two dungeons that differ only in secrets must give the same player version. It is made in three
// passes. First, whole things that are secret are taken out. Then what is left is numbered afresh,
// so that no gap or order tells of them. Last, it is copied field by field, and only the fields
// classed `shown` come across, so that nothing is left in by oversight.
#include "edgewise/map/player_version.hpp"

#include <ranges>
#include <set>

#include <fmt/format.h>

#include "edgewise/map/detail/conventions.hpp"
#include "edgewise/map/detail/ground_kinds.hpp"
#include "edgewise/map/detail/regions.hpp"
#include "edgewise/map/shapes.hpp"
#include "map/players/stages.hpp"

namespace edgewise::detail {
namespace {

/// Replaces a record with a new one that has only its `shown` fields, at every depth.
template <class T>
void keep_shown_fields(T& value) {
    if constexpr (is_a<T, std::optional>) {
        if (value) keep_shown_fields(*value);
    } else if constexpr (is_a<T, std::vector>) {
        for (auto& each : value) keep_shown_fields(each);
    } else if constexpr (Record<T>) {
        T all = std::exchange(value, {});
        for_each_field(value, all, [](const About& about, auto& field, auto& was) {
            if (about.secrecy != Secrecy::shown) return;
            field = std::move(was);
            keep_shown_fields(field);
        });
    }
}

/// A part of a Piece that is not named here does not reach players.
Piece shown_part(Piece all) {
    Piece piece{.rooms = std::move(all.rooms),
                .terrain = std::move(all.terrain),
                .ground = std::move(all.ground),
                .marks = std::move(all.marks),
                .entities = std::move(all.entities),
                .contents = std::move(all.contents),
                .details = std::move(all.details),
                .scenery = std::move(all.scenery),
                .art = std::move(all.art),
                .assets = std::move(all.assets)};
    for (auto& [id, floor] : piece.rooms) keep_shown_fields(floor.details);
    for (auto& [edges, mark] : piece.marks) {
        // How much more a door can take is secret, but anyone can see that it is broken.
        const bool broken = mark.door.broken();
        keep_shown_fields(mark);
        if (broken) mark.door.integrity = 0;
    }
    for (auto& [id, entity] : piece.entities) keep_shown_fields(entity);
    for (auto& [tile, contents] : piece.contents) keep_shown_fields(contents);
    for (auto& [name, asset] : piece.assets.by_name) keep_shown_fields(asset);
    keep_shown_fields(piece.details);
    keep_shown_fields(piece.scenery);
    keep_shown_fields(piece.art);
    return piece;
}

void put_in_reading_order(Piece& piece) {
    std::map<Tile, Piece::Floor> by_first_tile;
    for (auto& [id, floor] : std::exchange(piece.rooms, {})) {
        const Tile first = std::ranges::min(floor.tiles, {}, &Rect::corner).corner();
        by_first_tile.emplace(first, std::move(floor));
    }
    for (auto& [first, floor] : by_first_tile) {
        piece.rooms.emplace(static_cast<RoomId>(piece.rooms.size()), std::move(floor));
    }
    std::ranges::stable_sort(piece.entities, {}, [](const auto& each) { return each.second.at; });
}

Tile nearest_tile(std::span<const Rect> tiles, Point to) {
    std::pair<double, Tile> nearest{std::numeric_limits<double>::infinity(), {}};
    const Tile under = tiles_in_box(to, to).corner();
    for (const Rect box : tiles) {
        const Tile tile{std::clamp(under.x, box.x, box.right() - 1),
                        std::clamp(under.y, box.y, box.bottom() - 1)};
        const Point gap = Point{tile.x + 0.5, tile.y + 0.5} - to;
        nearest = std::min(nearest, {gap.x * gap.x + gap.y * gap.y, tile});
    }
    return nearest.second;
}

/// A polygon would tell of a corner that players cannot reach. Only what they know decides, so
/// that its absence tells nothing either.
void hide_shapes(Piece& piece, const TileMask& known) {
    for (auto& [id, floor] : piece.rooms) {
        std::optional<RoomShape>& shape = floor.details.shape;
        if (!shape || shape->corners.empty()) continue;
        const std::vector<Rect> tiles = tiles_of_shape(*shape).value();
        const auto is_known = [&](Point corner) {
            return known.contains(nearest_tile(tiles, corner));
        };
        if (tiles.empty() || !std::ranges::all_of(shape->corners, is_known)) shape.reset();
    }
}

/// The rock round some rows of tiles.
struct RockRound {
    std::set<RoomId> rooms;
    std::map<std::string, int> grounds;  ///< How often each kind touches them, and none too.
};

RockRound rock_round(std::span<const Rect> rows, const Level& level, const TileMask& rock) {
    RockRound found;
    for (const Rect row : rows) {
        for (const Tile tile : row) {
            for (const Dir dir : all_dirs) {
                if (!rock.contains(tile + dir)) continue;
                found.rooms.insert(*level.layout().room_at(tile + dir));
                ++found.grounds[std::string(level.ground().at(tile + dir))];
            }
        }
    }
    return found;
}

/// Makes what was cut out of a battle map's rock into rock again, since a hole would show it.
Status fill_with_rock(Level& level, const TileMask& gone, const TileMask& rock) {
    const Regions holes(gone, [](Edge) { return true; });
    Status ok;
    for (int hole = 0; ok && hole < holes.count(); ++hole) {
        const auto [rooms, grounds] = rock_round(holes.rows(hole), level, rock);
        if (rooms.empty()) continue;
        const RoomId filled = *rooms.begin();
        ok = level.paint(filled, holes.rows(hole));
        const auto commonest =
            std::ranges::max_element(grounds, {}, [](const auto& each) { return each.second; });
        for (const Rect row : holes.rows(hole)) {
            if (ok) ok = level.set_ground(commonest->first, row);
        }
        for (const RoomId other : rooms | std::views::drop(1)) {
            for (const FloorSpan& span : level.layout().spans(level.layout().room(other)->box)) {
                if (ok && span.room == other) ok = level.paint(filled, span.tiles);
            }
        }
    }
    return ok;
}

std::string first_few(const std::set<std::string>& all) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> names(all.begin(), all.end());
    if (names.size() > most_named) {
        names.resize(most_named);
        names.emplace_back("...");
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

class HandoutMaker {
public:
    HandoutMaker(const Dungeon& dungeon, const HandoutOptions& options)
        : source_(dungeon), options_(options), floors_(known_floors(dungeon)) {
        for (int count = 0; const KnownFloor& floor : floors_) {
            handout_.level_numbers.push_back(floor.known.empty() ? std::nullopt
                                                                 : std::optional{count++});
        }
    }

    Result<Handout> make() {
        Dungeon& dungeon = handout_.dungeon;
        for_each_field(dungeon, source_,
                       []<class Field>(const About& about, Field& field, const Field& was) {
                           if constexpr (!std::same_as<Field, std::vector<Level>>) {
                               if (about.secrecy == Secrecy::shown) keep_shown_fields(field = was);
                           }
                       });
        for (int index = 0; source_.has_level(index); ++index) {
            const Cut cut(source_.levels[index].layout(), floors_[index].known,
                          floors_[index].rock);
            hidden_tiles_ += cut.gone.size();
            if (!handout_.level_numbers[index]) continue;
            Result<Level> level = player_level(index, cut);
            if (!level) return fail(level.error());
            warn_of_pictures(index, cut);
            dungeon.levels.push_back(std::move(*level));
        }
        if (dungeon.levels.empty() && source_.has_level(0)) dungeon.levels.emplace_back();
        warn_of_hidden_floor();
        warn_of_unknown_entities();
        warn_of_unknown_ground();
        return std::move(handout_);
    }

private:
    Result<Level> player_level(int index, const Cut& cut) {
        const Level& level = source_.levels[index];
        Piece piece = filter(level, cut);
        hide_ground(piece);
        if (floors_[index].rock.empty()) {
            wall_up_secrets(piece, level);
        } else {
            Result<Level> filled = level_of(std::move(piece));
            Status ok = filled.and_then(
                [&](Level& made) { return fill_with_rock(made, cut.gone, floors_[index].rock); });
            if (!ok) return fail(ok.error());
            piece = whole(*filled);
            wall_up_secrets(piece, *filled);
        }
        hide_shapes(piece, cut.kept);
        hide_entities(piece);
        hide_links(piece, index);
        hide_details(piece, level);
        return hide_in_pictures(piece, cut, options_).and_then([&] {
            put_in_reading_order(piece);
            return level_of(shown_part(std::move(piece)), Ids::fresh);
        });
    }

    void hide_ground(Piece& piece) {
        std::erase_if(piece.ground, [&](const GroundPatch& patch) {
            if (is_common_ground(patch.kind)) return false;
            unknown_ground_.insert(fmt::format("\"{}\"", patch.kind));
            return true;
        });
    }

    void hide_entities(Piece& piece) {
        std::erase_if(piece.entities, [&](const auto& each) {
            const Entity& entity = each.second;
            const Secrecy secrecy = secrecy_of(entity);
            if (secrecy == Secrecy::unclassed) {
                unknown_.insert(
                    fmt::format("\"{}\"", entity.kind.empty() ? entity.name : entity.kind));
            }
            return secrecy != Secrecy::shown;
        });
    }

    void hide_links(Piece& piece, int index) const {
        for (auto& [tile, contents] : piece.contents) {
            if (!contents.link) continue;
            const Place to = destination(*contents.link, index);
            if (has_open_link(contents) && source_.has_level(to.level) &&
                floors_[to.level].known.contains(to.tile)) {
                contents.link->level =
                    to.level == index ? std::nullopt : handout_.level_numbers[to.level];
            } else {
                contents.link.reset();
            }
        }
    }

    void hide_details(Piece& piece, const Level& level) const {
        LevelDetails& details = piece.details;
        keep_ends(details, [&](Tile end) { return !is_hidden(level.contents_at(end)); });
        std::erase_if(details.zones, [&](const Zone& zone) {
            const auto times_named = std::ranges::count(built_in_themes, zone.theme) +
                                     std::ranges::count(options_.themes, zone.theme);
            return times_named == 0 || is_hidden(zone);
        });
        if (details.vault && is_hidden(*details.vault)) details.vault.reset();
        for (Zone& zone : details.zones) zone.on_plans = false;
        if (details.vault) details.vault->on_plans = false;
        std::erase_if(piece.scenery.lights, is_hidden<Light>);
        std::erase_if(piece.scenery.steps, is_hidden<Steps>);
        std::erase_if(piece.scenery.labels, std::not_fn(players_read));
    }

    void warn_of_pictures(int index, const Cut& cut) {
        const Level& level = source_.levels[index];
        if (!level.scenery().backdrop && level.art_layers().layers.empty()) return;
        const auto is_secret = [&](Edge edge) { return is_secret_way(level, edge); };
        if (cut.gone.empty() && std::ranges::none_of(level.layout().marked_edges(), is_secret))
            return;
        handout_.warnings.push_back(fmt::format(
            "look at the picture{} before you hand it out: {}a painted secret door still shows",
            source_.levels.size() > 1 ? fmt::format(" of level {}", index) : "",
            cut.gone.empty() ? ""
                             : "hidden floor is filled from the rock round it, but shows as a gap "
                               "where there is none, and "));
    }

    void warn_of_hidden_floor() {
        if (hidden_tiles_ == 0) return;
        std::int64_t all = 0;
        for (const Level& level : source_.levels) all += level.layout().floor_count();
        handout_.summary =
            fmt::format("the player version hides {} of {} tiles", hidden_tiles_, all);
        if (const auto levels = std::ranges::count(handout_.level_numbers, std::optional<int>{})) {
            handout_.summary += fmt::format(", and {} of {} levels", levels, source_.levels.size());
        }
        if (named_start(source_)) return;
        handout_.warnings.emplace_back(
            "the map has no start, so its main part is shown; if that is wrong, give a start");
    }

    void warn_of_unknown_entities() {
        if (unknown_.empty()) return;
        handout_.warnings.push_back(
            fmt::format("entities of unknown kinds are hidden from players ({}); to show one, set "
                        "its kind to \"prop\", or its property \"hidden\" to false",
                        first_few(unknown_)));
    }

    void warn_of_unknown_ground() {
        if (unknown_ground_.empty()) return;
        handout_.warnings.push_back(
            fmt::format("ground of unknown kinds is hidden from players ({}); to show it, give it "
                        "a common name, such as \"water\" or \"mud\"",
                        first_few(unknown_ground_)));
    }

    const Dungeon& source_;
    const HandoutOptions& options_;
    std::vector<KnownFloor> floors_;
    std::int64_t hidden_tiles_ = 0;
    std::set<std::string> unknown_;  ///< The kinds of entities that were hidden for being so.
    std::set<std::string> unknown_ground_;
    Handout handout_;
};

}  // namespace

Result<Handout> make_handout(const Dungeon& dungeon, const HandoutOptions& options) {
    return HandoutMaker(dungeon, options).make();
}

}  // namespace edgewise::detail

edgewise::Result<edgewise::Dungeon> edgewise::player_version(const Dungeon& dungeon) {
    return detail::make_handout(dungeon, {}).map([](detail::Handout&& handout) {
        return std::move(handout.dungeon);
    });
}
