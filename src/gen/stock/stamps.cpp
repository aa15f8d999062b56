#include "gen/stock/stamps.hpp"

#include <fmt/core.h>

#include "edgewise/grid/rng.hpp"
#include "edgewise/map/detail/story.hpp"

namespace edgewise::gen {
namespace {

namespace story = detail::story;

constexpr const char* stamps_prop = "stocked";

std::string stamp_of(std::string_view text) {
    return fmt::format("{:08x}", seed_from_text(fmt::format("-{}", text)) >> 32);
}

std::string words_of(std::string_view name, const Props& props) {
    std::string words(name);
    for (const Property& each : props) {
        if (each.name == stamps_prop) continue;
        const auto* number = each.value.get<std::int64_t>();
        words += each.name +
                 (number != nullptr ? std::to_string(*number) : story::text_of(props, each.name));
    }
    return words;
}

}  // namespace

bool is_ours(const Props& props, std::string_view field, const std::string& text) {
    return text.empty() ||
           story::text_of(story::group_of(props, stamps_prop), field) == stamp_of(text);
}

void write_if_ours(Props& props, const std::string& field, std::string& text, std::string with) {
    if (!is_ours(props, field, text)) return;
    text = std::move(with);
    Props stamps = story::group_of(props, stamps_prop);
    stamps.set(field, stamp_of(text));
    props.set(stamps_prop, std::move(stamps));
}

void write_prop_if_ours(Props& props, const std::string& field, std::string with) {
    const Value* held = props.find(field);
    if (held != nullptr && held->get<std::string>() == nullptr) return;
    std::string text = story::text_of(props, field);
    write_if_ours(props, field, text, std::move(with));
    text.empty() ? props.erase(field) : props.set(field, std::move(text));
}

void stamp_thing(std::string_view name, Props& props) {
    props.set(stamps_prop, stamp_of(words_of(name, props)));
}

bool is_our_thing(std::string_view name, const Props& props) {
    return story::text_of(props, stamps_prop) == stamp_of(words_of(name, props));
}

Status clear_our_things(Level& level, RoomId room) {
    const Rect box = level.layout().room(room)->box;
    Status ok;
    for (const EntityId id : level.entities().in(box)) {
        const Entity& entity = *level.entities().find(id);
        if (ok && level.layout().room_at(entity.at) == room &&
            is_our_thing(entity.name, entity.props))
            ok = level.remove_entity(id);
    }
    for (const Tile tile : level.tiles_with_contents(box)) {
        if (!ok || level.layout().room_at(tile) != room) continue;
        Contents contents = level.contents_at(tile);
        if (std::erase_if(contents.items,
                          [](const Item& item) { return is_our_thing(item.id, item.props); }) > 0) {
            ok = level.set_contents(tile, std::move(contents));
        }
    }
    return ok;
}

}  // namespace edgewise::gen
