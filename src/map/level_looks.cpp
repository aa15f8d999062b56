// What a level keeps only to be drawn or exported. Each is large and seldom changed, so copies of
// a level and its undo history share it.
#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/assets.hpp"
#include "edgewise/map/scenery.hpp"
#include "map/change.hpp"

namespace edgewise {
namespace {

template <class Look>
const Look& held_or_empty(const std::shared_ptr<const Look>& held) {
    static const Look empty{};
    return held ? *held : empty;
}

}  // namespace

template <class Look>
Status Level::set_look(std::shared_ptr<const Look> detail::Looks::* slot, Look look) {
    if (Status ok = look.validate(); !ok) return ok;
    detail::Looks after = looks_;
    after.*slot = detail::snapshot_unless_empty(std::move(look));
    commit({detail::ReplaceAt<std::monostate, detail::Looks>{
        {}, detail::snapshot(&looks_), detail::snapshot(&after)}});
    return {};
}

const Assets& Level::assets() const {
    return held_or_empty(looks_.assets);
}

const ArtLayers& Level::art_layers() const {
    return held_or_empty(looks_.art_layers);
}

const Scenery& Level::scenery() const {
    return held_or_empty(looks_.scenery);
}

Status Level::set_assets(Assets assets) {
    return set_look(&detail::Looks::assets, std::move(assets));
}

Status Level::set_art_layers(ArtLayers layers) {
    return set_look(&detail::Looks::art_layers, std::move(layers));
}

Status Level::set_scenery(Scenery scenery) {
    return set_look(&detail::Looks::scenery, std::move(scenery));
}

}  // namespace edgewise
