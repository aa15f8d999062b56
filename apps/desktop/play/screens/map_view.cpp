#include <algorithm>

#include <fmt/core.h>

#include "edgewise/game/guide.hpp"
#include "edgewise/map/detail/knowledge.hpp"
#include "screens/screen.hpp"

namespace edgewise::play {

void Screen::paint_map(Rect area) {
    const game::Exploration& exploration = session_.exploration();
    const Tile party = exploration.position();
    SceneOptions options = scene_options();
    options.fog = game::party_faction;
    for (const auto& [id, offset] : session_.slides()) options.poses[id].offset = offset;
    const Point slide = options.poses[exploration.party].offset;
    camera_ = Camera::centred_on({party.x + slide.x + 0.5, party.y + slide.y + 0.5},
                                 session_.selection.zoom, area.size());

    hotspots_.push_back(
        {area, "map", [this] {
             const game::Command shot{.verb = game::Verb::attack, .to = camera_.tile_at(*pointer_)};
             session_.game().check(shot) ? void(session_.play(shot)) : session_.set_out(shot.to);
         }});
    if (pointing_at(area) && session_.page() == Page::map && !session_.in_motion()) {
        const Tile tile = camera_.tile_at(*pointer_);
        if (exploration.fog().explored.contains(tile)) {
            Trail trail{{party}};
            for (const Dir dir : game::route_to(session_.game(), tile))
                trail.tiles.push_back(trail.tiles.back() + dir);
            options.paths.push_back(std::move(trail));
            options.areas.emplace_back().tiles.insert(tile);
            tip_ = describe_tile(tile);
        }
    }
    list_scene(exploration.level(), biome(), camera_, options, list_);
    list_gloom();
    show_list(area);
    paint_moods();
    if (session_.note && session_.page() == Page::map) paint_note(area);
}

void Screen::paint_moods() {
    const game::Exploration& exploration = session_.exploration();
    const std::map<EntityId, Point> slides = session_.slides();
    for (const EntityId id : game::monsters_in_sight(session_.game())) {
        const game::Mood mood = exploration.monster(id)->mood;
        const Rect body = exploration.level().entities().find(id)->footprint();
        const Point slide = slides.contains(id) ? slides.at(id) : Point{};
        const Tile head =
            camera_.pixel_of({body.x + body.w / 2.0 + slide.x, body.y + slide.y}) - Tile{0, 8};
        if (!Rect::at({}, camera_.frame).contains(head)) continue;
        if (mood == game::Mood::asleep) tag(head, "z z", {12, ink::blue, true});
        if (mood == game::Mood::hunting) tag(head, "!", {14, ink::red, true});
        if (mood == game::Mood::dazed) tag(head, "?", {14, ink::gold, true});
    }
}

void Screen::paint_note(Rect area) {
    const Note& note = *session_.note;
    const TextStyle style{15, ink::sepia, false, Align::left, true};
    const int width = std::min(area.w - 24, 620);
    const int heading = note.title.empty() ? 0 : 24;
    const int height = std::min(canvas_->measure(note.text, style, width - 32).h, area.h / 2 - 90);
    const Rect card{(area.w - width) / 2, area.y + 12, width, heading + height + 24};
    fill(card, ink::parchment.with_alpha(242), ink::sepia, 8);
    write({card.x + 16, card.y + 10, width - 32, heading}, note.title, {16, ink::sepia, true});
    write({card.x + 16, card.y + 12 + heading, width - 32, height}, note.text, style);
    hotspots_.push_back({card, "note", [this] { session_.note.reset(); }});
    if (pointing_at(card)) tip_ = "Click to put the note away.";
}

std::string Screen::describe_tile(Tile tile) const {
    const game::Exploration& exploration = session_.exploration();
    const game::Catalogue& catalogue = session_.game().catalogue();
    const Level& level = exploration.level();
    std::string text;
    const auto add = [&](std::string_view part) {
        if (!part.empty()) text.append(text.empty() ? "" : "  ·  ").append(part);
    };
    const auto item_name = [&](const std::string& id) {
        const game::ItemKind* kind = catalogue.item(id);
        return kind != nullptr ? kind->name : id;
    };
    const edgewise::detail::Knowledge known(level, std::string(game::party_faction), false);
    for (const auto& [id, found, sight] : known.entities_in(Rect::at(tile))) {
        const Entity& entity = *found;
        if (id == exploration.party) continue;
        add(entity.name.empty() ? entity.kind : entity.name);
        if (const game::Monster* monster = exploration.monster(id))
            add(game::mood_names[static_cast<std::size_t>(monster->mood)]);
    }
    const Contents& contents = known.contents_at(tile);
    for (const Item& item : contents.items) add(item_name(item.id));
    if (contents.link) add(to_string(contents.link->kind));
    if (contents.button) add("button");
    if (!contents.link && std::ranges::count(level.details().exits(), tile) > 0) add("the exit");
    add(level.ground().at(tile));
    if (const int cost = level.terrain().cost(tile); cost > 1)
        add(fmt::format("rough ground: {} {}", cost,
                        session_.stage() != nullptr ? "moves" : "ticks"));
    for (const Dir dir : all_dirs) {
        const Mark* mark = known.mark_at(Edge::of(tile, dir));
        const Door* door = mark != nullptr ? &mark->door : nullptr;
        if (door == nullptr || door->secret || door->state != DoorState::locked) continue;
        add(fmt::format("locked door: {}",
                        door->key.empty() ? "no keyhole" : item_name(door->key)));
    }
    return text;
}

}  // namespace edgewise::play
