#include <fmt/core.h>

#include "edgewise/art/scene.hpp"

namespace edgewise {
namespace {

Status check_entity_sprites(EntityId id, const Entity& entity, const Biome& biome,
                            const Sheets& sheets) {
    const auto refuse = [&](std::string_view field, std::string why) {
        return fail(Error::Kind::invalid, std::move(why),
                    fmt::format("{}, \"{}\"", to_string(id), field));
    };
    const auto own = sheets.find(entity.sheet);
    if (!entity.sheet.empty() && own == sheets.end()) {
        return refuse("sheet", fmt::format("the level has no picture called \"{}\"", entity.sheet));
    }
    const Sheet& sheet = entity.sheet.empty() ? biome.sheet : own->second;
    using Field = std::pair<std::string_view, std::span<const int>>;
    for (const auto& [field, sprites] :
         {Field{"sprite", {&entity.sprite, 1}}, Field{"sprites", entity.sprites},
          Field{"overlays", entity.overlays}}) {
        for (const int sprite : sprites) {
            if (sprite < sheet.count()) continue;
            return refuse(field, fmt::format("sprite {} is past the sheet \"{}\", whose last is {}",
                                             sprite, sheet.name(), sheet.count() - 1));
        }
    }
    return {};
}

}  // namespace

Status check_sprites(const Level& level, const Biome& biome, const Sheets& sheets) {
    for (const EntityId id : level.entities().ids()) {
        const Entity& entity = *level.entities().find(id);
        if (Status ok = check_entity_sprites(id, entity, biome, sheets); !ok) return ok;
    }
    return {};
}

}  // namespace edgewise
