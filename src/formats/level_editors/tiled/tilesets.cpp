// The files that a map refers to: tile sets and pictures.
#include <fmt/core.h>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/store/detail/base64.hpp"
#include "edgewise/store/detail/json.hpp"
#include "formats/level_editors/tiled/fields.hpp"
#include "formats/level_editors/tiled/loader.hpp"
#include "formats/level_editors/tiled/shapes.hpp"

namespace edgewise::formats::tiled {
namespace {

/// A PNG of part of a picture, in which the pixels of the colour `key` are clear.
Result<std::string> cut_out(std::string_view bytes, Rect part, std::optional<Color> key) {
    const Result<Image> whole = decode_picture(bytes);
    if (!whole) return fail(whole.error());
    part = part.clipped(whole->box());
    return Image::make(part.size()).and_then([&](Image&& cut) {
        for (const Tile pixel : part) {
            const Color color = whole->at(pixel);
            if (!key || color != key->with_alpha(255)) cut.at(pixel - part.corner()) = color;
        }
        return encode_picture(cut);
    });
}

Result<Picture> prepare_picture(std::string bytes, const Element& owner) {
    Result<Size> size = picture_size(bytes);
    if (!size) return fail(size.error());
    const Rect all = Rect::at({}, *size);
    const Rect part = owner.tag == "tile"
                          ? all.clipped({owner.whole("x", 0), owner.whole("y", 0),
                                         owner.whole("width", all.w), owner.whole("height", all.h)})
                          : all;
    if (const auto key = owner.color("transparentcolor"); key || part != all) {
        Result<std::string> cut = cut_out(bytes, part, key);
        if (!cut) return fail(cut.error());
        bytes = std::move(*cut);
    }
    return Picture{{}, std::make_shared<const std::string>(std::move(bytes)), part.size()};
}

/// Whether an outline touches a segment that runs straight across or straight down.
bool cuts(const std::vector<Point>& outline, bool closed, Point from, Point to) {
    const auto turned = [&](Point point) {
        return from.x == to.x ? Point{point.y, point.x} : point;
    };
    const Point start = turned(from);
    const Point end = turned(to);
    for (std::size_t i = closed ? 0 : 1; i < outline.size(); ++i) {
        const Point a = turned(outline[(i + outline.size() - 1) % outline.size()]);
        const Point b = turned(outline[i]);
        if ((a.y <= start.y) == (b.y <= start.y)) continue;
        const double x = a.x + (b.x - a.x) * (start.y - a.y) / (b.y - a.y);
        if (x >= std::min(start.x, end.x) && x <= std::max(start.x, end.x)) return true;
    }
    return false;
}

Point anchor_named(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto share = [](bool low, bool high) { return low ? 0.0 : high ? 1.0 : 0.5; };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

}  // namespace

Element Loader::open_document(const std::filesystem::path& file, std::string_view tag,
                              const Element& referrer) {
    const std::string_view what = tag == "tileset" ? "tile set" : tag;
    const Result<std::string> text = files_.read(file);
    if (!text) {
        referrer.refuse(fmt::format("the {} {}: {}", what, utf8(file), text.error().message),
                        text.error().kind);
    }
    return within_file(file, [&] {
        const bool is_json = text->find('{') < text->find('<');
        Element root = is_json ? from_json(or_refuse(detail::parse_json(*text))) : from_xml(*text);
        if (root.tag != tag) root.refuse(fmt::format("this is not a Tiled {}", what));
        const Element* object = root.child("object");
        if (!root.text("source").empty() ||
            (object != nullptr && !object->text("template").empty()))
            root.refuse(fmt::format("a {} cannot include another, or itself", what));
        return root;
    });
}

Picture Loader::read_picture(const Element& owner, const std::filesystem::path& file) {
    const std::string source = owner.text("image");
    const bool embedded = owner.find("imagedata") != nullptr || source.starts_with("data:");
    if (!embedded && source.empty()) return {};
    const std::filesystem::path path = beside(file, embedded ? "embedded" : source);
    std::string treatment = embedded ? utf8(file) + owner.place : "";
    for (const char* name : {"transparentcolor", "x", "y", "width", "height"}) {
        (treatment += owner.text(name)) += ' ';
    }
    const auto [entry, is_new] = pictures_.try_emplace({path, treatment});
    if (!is_new && !embedded) return entry->second;

    Result<std::string> bytes =
        embedded ? detail::from_base64(owner.text("imagedata", source.substr(source.find(',') + 1)))
                 : files_.read(path);
    const Result<Picture> picture =
        bytes ? prepare_picture(std::move(*bytes), owner) : fail(bytes.error());
    if (picture) {
        entry->second = *picture;
    } else {
        const std::string why =
            fmt::format("the picture {}: {}", utf8(path), picture.error().message);
        if (picture.error().kind == Error::Kind::limit) owner.refuse(why, Error::Kind::limit);
        remarks_.add(why + "; its art was left out");
        entry->second.problem = why;
    }
    entry->second.name = utf8(path.stem());
    return entry->second;
}

int Loader::add_tileset(const Element& reference, const std::filesystem::path& file) {
    const int index = static_cast<int>(map_.tilesets.size());
    if (reference.find("source") == nullptr) {
        map_.tilesets.push_back(read_tileset(reference, file));
        return index;
    }
    if (reference.text("source").ends_with(":/automap-tiles.tsx")) {
        remarks_.add(
            "tiles of Tiled's own AutoMap Rules tile set mean nothing here, and were left out");
        map_.tilesets.push_back(
            {.name = "AutoMap Rules", .grid = SheetGrid{{32, 32}}, .built_in = true});
        return index;
    }
    const std::filesystem::path source = beside(file, reference.text("source"));
    const auto [entry, is_new] = tilesets_.try_emplace(source, index);
    if (is_new) {
        const Element root = open_document(source, "tileset", reference);
        map_.tilesets.push_back(within_file(source, [&] { return read_tileset(root, source); }));
    }
    return entry->second;
}

Tileset Loader::read_tileset(const Element& element, const std::filesystem::path& file) {
    Tileset tileset;
    tileset.name = element.text("name");
    tileset.properties = element.properties;
    tileset.anchor = anchor_named(element.text("objectalignment"));
    tileset.fit_to_grid = element.text("tilerendersize") == "grid";
    if (!element.text("image").empty() || element.find("imagedata") != nullptr) {
        tileset.grid = {{element.whole("tilewidth"), element.whole("tileheight")},
                        element.whole("margin", 0),
                        element.whole("spacing", 0)};
        element.require(tileset.grid->validate());
        tileset.picture = read_picture(element, file);
    }
    if (const Element* offset = element.child("tileoffset")) {
        tileset.offset = {offset->number("x", 0), offset->number("y", 0)};
    }
    for (const Element& child : element.children) {
        if (child.tag == "tile") read_tile(child, file, tileset);
    }
    if (const Value* original = element.properties.find(own_key::original)) {
        Element owner;
        owner.place = element.place;
        const Picture picture = read_picture(owner.set("image", *original), file);
        if (picture.bytes) (tileset.grid ? tileset.picture : tileset.tiles[0].picture) = picture;
    }

    const std::string title = fmt::format("tile set \"{}\"", tileset.name);
    const auto any_tile = [&](auto test) {
        return std::ranges::any_of(tileset.tiles,
                                   [&](const auto& each) { return test(each.second); });
    };
    if (any_tile([](const TileFacts& facts) { return facts.first_frame.has_value(); })) {
        remarks_.add("animated tiles show their first frame", title);
    }
    const auto is_users = [](const Property& each) {
        return !each.name.starts_with(own_key::rest);
    };
    if (element.child("wangsets") != nullptr || std::ranges::any_of(tileset.properties, is_users) ||
        any_tile([](const TileFacts& facts) {
            return !facts.properties.empty() || facts.centre_collides;
        })) {
        remarks_.add("a tile set's properties, terrains and collision shapes are not kept", title);
    }
    if (element.text("fillmode") == "preserve-aspect-fit") {
        remarks_.add("tiles are stretched, not fitted", title);
    }
    return tileset;
}

void Loader::read_tile(const Element& element, const std::filesystem::path& file,
                       Tileset& tileset) {
    const int id = element.whole("id", {}, 0);
    TileFacts& facts = tileset.tiles[id];
    facts.type = element.text("class", element.text("type", facts.type));
    inherit(facts.properties, properties_of(element, facts.type));
    if (const Element* frame = element.child("frame"))
        facts.first_frame = frame->whole("tileid", {}, 0);
    if (!tileset.grid && facts.picture.name.empty()) facts.picture = read_picture(element, file);
    const Element* shapes = element.child("objectgroup");
    if (shapes == nullptr) return;
    const Size size = tileset.size_of(id);
    for (const Element& shape : shapes->children) {
        RawObject raw;
        raw.read(shape, classes_);
        const bool closed = raw.object.shape != Shape::polyline;
        const Point centre{size.w / 2.0, size.h / 2.0};
        facts.centre_collides |= closed && encloses(raw.outline(), centre);
        for (const Dir dir : all_dirs) {
            const Point side{centre.x * (1 + offset(dir).x), centre.y * (1 + offset(dir).y)};
            if (cuts(raw.outline(), closed, centre, side))
                facts.sides_collide.set(static_cast<int>(dir));
        }
    }
}

}  // namespace edgewise::formats::tiled
