// Which entities players may know of. Kinds are free text, so the list is of what is allowed.
#include "edgewise/grid/detail/names.hpp"
#include "edgewise/map/detail/conventions.hpp"

namespace edgewise::detail {
namespace {

constexpr auto furniture_words = std::to_array<std::string_view>(
    {"prop",        "clutter",  "furniture", "decoration", "decor",     "scenery",  "obstacle",
     "altar",       "anvil",    "banner",    "barrel",     "bed",       "bench",    "boat",
     "bones",       "bookcase", "bookshelf", "boulder",    "box",       "brazier",  "bush",
     "campfire",    "candle",   "cart",      "cauldron",   "chair",     "chest",    "coffin",
     "column",      "crate",    "desk",      "fence",      "fireplace", "fountain", "lamp",
     "lantern",     "pillar",   "plant",     "pot",        "rock",      "rubble",   "rug",
     "sarcophagus", "shelf",    "ship",      "sign",       "statue",    "stool",    "table",
     "tent",        "throne",   "torch",     "tree",       "urn",       "vehicle",  "wagon",
     "well"});

constexpr auto secret_kinds = std::to_array<std::string_view>(
    {"monster", "creature", "npc", "enemy", "foe", "boss", "trap", "item"});

/// What the property "hidden" says, as people write it in any tool; nothing if it is absent.
std::optional<bool> hidden_flag(const Props& props) {
    constexpr std::array<std::string_view, 4> noes{"", "false", "no", "0"};
    std::optional<bool> hidden;
    for (const auto& [name, value] : props) {
        if (lower_case(name) != hidden_prop || value == Value()) continue;
        const auto* text = value.get<std::string>();
        const bool no = value == Value(false) || value == Value(0) ||
                        (text != nullptr && find_name(noes, *text));
        hidden = hidden.value_or(false) || !no;
    }
    return hidden;
}

}  // namespace

bool is_marked_hidden(const Props& props) {
    return hidden_flag(props).value_or(false);
}

bool is_furniture_word(std::string_view word) {
    return find_name(furniture_words, word).has_value();
}

Secrecy secrecy_of(const Entity& entity) {
    if (is_hidden(entity)) return Secrecy::secret;
    if (lower_case(entity.kind) == "hero") return Secrecy::shown;
    if (entity.is_creature() || find_name(secret_kinds, entity.kind)) return Secrecy::secret;

    const std::string& word = entity.kind.empty() ? entity.name : entity.kind;
    const bool is_blank =
        word.empty() && entity.sprite == Entity::no_sprite && entity.sprites.empty();
    const bool told = hidden_flag(entity.props).has_value();
    return told || is_blank || is_furniture_word(word) ? Secrecy::shown : Secrecy::unclassed;
}

}  // namespace edgewise::detail
