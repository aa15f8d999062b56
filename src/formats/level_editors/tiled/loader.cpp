// A map's layers and objects, from its Elements.
#include "formats/level_editors/tiled/loader.hpp"

#include <cmath>

#include <fmt/core.h>

#include "formats/level_editors/tiled/fields.hpp"
#include "formats/level_editors/tiled/shapes.hpp"

namespace edgewise::formats::tiled {
namespace {

Rect box_of(const Element& holder) {
    const bool chunk = holder.tag == "chunk";
    const Rect box{chunk ? holder.whole("x") : 0, chunk ? holder.whole("y") : 0,
                   holder.whole("width"), holder.whole("height")};
    holder.require(limits::check_area(box));
    return box;
}

/// A layer's chunks, or on a finite map the layer itself.
std::vector<const Element*> tile_holders(const Element& layer, bool infinite) {
    std::vector<const Element*> holders;
    for (const Element& child : layer.children) {
        if (child.tag == "chunk") holders.push_back(&child);
    }
    const bool has_tiles =
        !layer.gids.empty() || layer.content.find_first_not_of(" \t\r\n") != std::string::npos;
    if (holders.empty() && (!infinite || has_tiles)) holders.push_back(&layer);
    return holders;
}

Color multiply_tints(Color a, Color b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

void check_gid(const Map& map, Gid gid, const Element& holder) {
    const Gid number = gid & ~flag_bits;
    if (number != 0 && (map.tileset_from.empty() || number < map.tileset_from.begin()->first)) {
        holder.refuse(fmt::format("tile {} belongs to no tile set", number));
    }
}

}  // namespace

Map Loader::load(const Element& root, const std::filesystem::path& file) {
    if (root.tag == "tileset" || root.tag == "template") {
        root.refuse(fmt::format("this is a Tiled {}, not a map: name a map that uses it",
                                root.tag == "tileset" ? "tile set" : "template"));
    }
    if (root.tag != "map") root.refuse("this is not a Tiled map", Error::Kind::syntax);
    if (const std::string kind = root.text("orientation", "orthogonal"); kind != "orthogonal") {
        root.refuse(fmt::format("this map is {}; only orthogonal maps can be read",
                                kind == "staggered" ? "staggered isometric" : kind));
    }
    map_ = {};
    file_ = file;
    tilesets_.clear();
    templates_.clear();

    map_.cell = {root.whole("tilewidth", {}, 1), root.whole("tileheight", {}, 1)};
    root.require(limits::check_picture(map_.cell.w, map_.cell.h));
    map_.infinite = root.flag("infinite");
    map_.from_right = root.text("renderorder").starts_with("left");
    map_.from_bottom = root.text("renderorder").ends_with("up");
    map_.properties = properties_of(root, root.text("class"));
    const Element own = own_properties(root.properties, root.place);
    map_.origin = {own.whole(own_key::x, 0), own.whole(own_key::y, 0)};
    root.require(limits::check_tile(map_.origin));
    if (const Value* color = root.find("backgroundcolor")) {
        inherit(map_.properties, {{"background_color", *color}});
    }

    if (!map_.infinite) map_.box = box_of(root);
    measure(root);
    map_.box = map_.box.moved(map_.origin);
    for (const Element& child : root.children) {
        if (child.tag != "tileset") continue;
        map_.tileset_from[child.whole("firstgid", {}, 1)] = add_tileset(child, file);
    }
    read_layers(root, {});
    return std::move(map_);
}

void Loader::spend(std::int64_t tiles, const Element& element) {
    tiles_left_ -= tiles;
    if (tiles_left_ >= 0) return;
    element.refuse(fmt::format("the layers together span more than the limit of {0} x {0} tiles",
                               limits::level_side),
                   Error::Kind::limit);
}

/// Before anything is unpacked, so that a vast map is refused at once.
void Loader::measure(const Element& parent) {
    for (const Element& child : parent.children) {
        if (child.tag == "group") measure(child);
        if (child.tag != "layer") continue;
        for (const Element* holder : tile_holders(child, map_.infinite)) {
            map_.box = map_.box.united(box_of(*holder));
            holder->require(limits::check_area(map_.box));
            spend(box_of(*holder).area(), *holder);
        }
    }
}

Props Loader::properties_of(const Element& element, std::string_view type) {
    Props properties = classes_.properties_of(element);
    classes_.complete(properties, type);
    return properties;
}

void Loader::read_layers(const Element& parent, const Layer& group) {
    for (const Element& element : parent.children) {
        const std::string& tag = element.tag;
        if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group")
            continue;
        Layer layer = group;
        layer.path.push_back(element.text("name"));
        layer.type = element.text("class", group.type);
        layer.place = element.place;
        layer.properties = properties_of(element, element.text("class"));
        inherit(layer.properties, group.properties);
        layer.offset = tidy({group.offset.x + element.number("offsetx", 0) / map_.cell.w,
                             group.offset.y + element.number("offsety", 0) / map_.cell.h});
        layer.opacity *= std::clamp(element.number("opacity", 1), 0.0, 1.0);
        layer.tint = multiply_tints(group.tint, element.color("tintcolor").value_or(white));
        layer.visible = group.visible && element.flag("visible", true);
        const std::string title = fmt::format("layer \"{}\"", layer.name());
        if (element.number("parallaxx", 1) != 1 || element.number("parallaxy", 1) != 1) {
            remarks_.add("parallax was dropped", title);
        }
        if (element.text("mode", "normal") != "normal")
            remarks_.add("blend modes were dropped", title);

        if (tag == "group") {
            read_layers(element, layer);
            continue;
        }
        if (tag == "layer") {
            read_chunks(element, layer);
        } else if (tag == "imagelayer") {
            layer.kind = Layer::Kind::image;
            layer.picture = read_picture(element, file_);
            layer.repeat_x = element.flag("repeatx");
            layer.repeat_y = element.flag("repeaty");
        } else {
            layer.kind = Layer::Kind::objects;
            layer.sorted_by_y = element.text("draworder") != "index";
            for (const Element& child : element.children) {
                if (child.tag == "object") layer.objects.push_back(read_object(child, layer));
            }
        }
        map_.layers.push_back(std::move(layer));
    }
}

void Loader::read_chunks(const Element& element, Layer& layer) const {
    for (const Element* holder : tile_holders(element, map_.infinite)) {
        const Rect box = box_of(*holder).moved(map_.origin);
        layer.chunks.push_back({box, unpack_tiles(element, *holder, box.area())});
        for (const Gid gid : layer.chunks.back().gids) check_gid(map_, gid, *holder);
    }
}

const RawObject& Loader::object_template(const Element& object) {
    const std::filesystem::path file = beside(file_, object.text("template"));
    if (const auto known = templates_.find(file); known != templates_.end()) return known->second;
    const Element root = open_document(file, "template", object);
    return templates_[file] = within_file(file, [&] {
               const Element* element = root.child("object");
               if (element == nullptr) root.refuse("the template has no object");
               RawObject raw;
               raw.read(*element, classes_);
               const Gid gid = element->gid("gid");
               if (gid == 0) return raw;
               // Its tile counts in the template's own tile set, which the map need not have.
               const Element* tileset = root.child("tileset");
               const int id = tileset == nullptr ? -1
                                                 : static_cast<int>(gid & ~flag_bits) -
                                                       tileset->whole("firstgid", 1, 1);
               if (id < 0)
                   element->refuse(fmt::format("tile {} belongs to no tile set", gid & ~flag_bits));
               raw.object.tile = TileRef{add_tileset(*tileset, file), id, gid & flag_bits};
               return raw;
           });
}

Object Loader::read_object(const Element& element, const Layer& layer) {
    RawObject raw = element.text("template").empty() ? RawObject{} : object_template(element);
    raw.read(element, classes_);
    Object& object = raw.object;
    if (const Gid gid = element.gid("gid"); (gid & ~flag_bits) != 0) {
        check_gid(map_, gid, element);
        object.tile = map_.tile_of(gid);
    }
    Point anchor;
    if (object.tile) {
        const Tileset& tileset = map_.tilesets[object.tile->tileset];
        const TileFacts& facts = tileset.facts(object.tile->id);
        if (object.type.empty()) object.type = facts.type;
        inherit(object.properties, facts.properties);
        if (raw.size.x == 0) raw.size.x = tileset.size_of(object.tile->id).w;
        if (raw.size.y == 0) raw.size.y = tileset.size_of(object.tile->id).h;
        anchor = tileset.anchor;
    }
    classes_.complete(object.properties, object.type);
    double length = 0;
    for (const Point pixel : raw.outline(anchor)) {
        const Point point{pixel.x / map_.cell.w + layer.offset.x + map_.origin.x,
                          pixel.y / map_.cell.h + layer.offset.y + map_.origin.y};
        if (!(std::abs(point.x) <= limits::coordinate + 1 &&
              std::abs(point.y) <= limits::coordinate + 1)) {
            element.refuse(fmt::format("{} is past the coordinate limit of +-{} tiles",
                                       object.title(), limits::coordinate),
                           Error::Kind::limit);
        }
        const Point last = object.outline.empty() ? point : object.outline.back();
        length += std::abs(point.x - last.x) + std::abs(point.y - last.y);
        object.outline.push_back(point);
    }
    spend(std::llround(length), element);  // An outline may be traced edge by edge.
    return std::move(object);
}

}  // namespace edgewise::formats::tiled
