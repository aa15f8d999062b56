#include "art/built_in/sheet_maker.hpp"

namespace edgewise::art {

Figure SheetMaker::figure(Image picture) {
    const auto tile_of = [](int index) { return Tile{index % columns, index / columns}; };
    while (taken_.contains(tile_of(first_gap_))) ++first_gap_;
    Figure figure{.size = {picture.size().w / sprite_side, picture.size().h / sprite_side}};
    int index = first_gap_;
    Rect place = Rect::at(tile_of(index), figure.size);
    while (place.right() > columns || taken_.overlaps(place))
        place = Rect::at(tile_of(++index), figure.size);
    taken_.insert(place);
    for (const Tile part : place) figure.parts.push_back(part.y * columns + part.x);
    placed_.emplace_back(place.corner(), std::move(picture));
    return figure;
}

void SheetMaker::finish(Biome& biome) const {
    Image image = blank({columns, taken_.bounds().bottom()});
    for (const auto& [tile, picture] : placed_) put(image, tile * sprite_side, picture);
    const Sheet sheet =
        Sheet::make(biome.name, std::move(image), SheetGrid{{sprite_side, sprite_side}}).value();

    const auto give_to = [&](TileSet& set) {
        for (auto* list : {&set.grounds, &set.walls, &set.wall_tops, &set.hangings, &set.bushes}) {
            for (Sprite& sprite : *list) sprite.sheet = sheet;
        }
        for (DoorArt& door : set.doors) door.front.sheet = door.side.sheet = sheet;
    };
    biome.sheet = sheet;
    give_to(biome.tile_set);
    give_to(biome.outer_tile_set);
    give_to(*biome.vault_tile_set);
    for (auto& theme : biome.themes) give_to(theme.second);
    for (auto& figure : biome.figures) figure.second.sheet = sheet;
}

}  // namespace edgewise::art
