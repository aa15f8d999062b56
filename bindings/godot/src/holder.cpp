#include "holder.hpp"

#include "shape.hpp"

namespace edgewise::godot {
namespace {

Variant object_with_id(GDObjectInstanceID id) {
    return Variant::object(api.object_of(id));
}

const Level* level_at(const Family& family, int index) {
    const Dungeon& dungeon = family.held->dungeon();
    return dungeon.has_level(index) ? &dungeon.levels[index] : nullptr;
}

Variant dungeon_object(const std::shared_ptr<Family>& family) {
    Variant object = object_with_id(family->dungeon);
    if (object.live_object() != nullptr) return object;
    return make_object(class_name_of(script::HeldDungeon::class_name),
                       std::make_unique<DungeonPeer>(family));
}

Variant level_object(script::Instance level, const std::shared_ptr<Family>& family) {
    const int index = level.part;
    Variant object = object_with_id(family->levels[index]);
    if (object.live_object() == nullptr) {
        object = make_object(class_name_of(script::HeldLevel::class_name),
                             std::make_unique<LevelPeer>(std::move(level), family));
        family->levels[index] = api.id_in(&object);
    }
    const Variant dungeon = object_with_id(family->dungeon);
    if (auto* peer = peer_as<DungeonPeer>(dungeon)) peer->levels[index] = object;
    return object;
}

}  // namespace

std::shared_ptr<Family> Family::of(std::shared_ptr<script::HeldDungeon> held) {
    const std::uint64_t state = held->document.state();
    return std::make_shared<Family>(Family{.held = std::move(held), .announced = state});
}

DungeonPeer::DungeonPeer(const std::shared_ptr<Family>& its_family)
    : Holder({script::HeldDungeon::class_name, its_family->held}, its_family) {}

LevelPeer::LevelPeer(script::Instance level, std::shared_ptr<Family> its_family)
    : Holder(std::move(level), std::move(its_family)), watcher(level_at(*family, instance.part)) {}

Variant object_for(script::Instance instance, std::shared_ptr<Family> family) {
    const auto held = std::dynamic_pointer_cast<script::HeldDungeon>(instance.object);
    if (!held) {
        const std::string name = class_name_of(instance.class_name);
        return make_object(name, std::make_unique<Holder>(std::move(instance), std::move(family)));
    }
    if (!family || family->held != held) family = Family::of(held);
    if (instance.class_name == script::HeldDungeon::class_name) return dungeon_object(family);
    return level_object(std::move(instance), family);
}

void announce(Family& family) {
    const std::uint64_t state = family.held->document.state();
    if (std::exchange(family.announced, state) == state) return;

    // A handler may edit again or drop any object, so all is gathered first.
    for (const auto& [index, id] : family.levels) {
        const Variant level = object_with_id(id);
        auto* peer = peer_as<LevelPeer>(level);
        if (peer == nullptr) continue;
        for (Emission& emission : peer->watcher.catch_up(level_at(family, index)))
            family.due.emplace_back(level, std::move(emission));
    }
    if (std::exchange(family.emitting, true)) return;

    const Variant dungeon = object_with_id(family.dungeon);
    const Variant emit = Variant::name("emit_signal");
    do {
        for (; !family.due.empty(); family.due.pop_front())
            family.due.front().first.call_with(emit, family.due.front().second);
        if (dungeon.live_object() != nullptr) dungeon.call("emit_changed");
    } while (!family.due.empty());
    family.emitting = false;
}

}  // namespace edgewise::godot
