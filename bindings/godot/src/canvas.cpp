// A draw list's quads may reach past its frame. They are cut to it here, so that frames which lie
// side by side draw nothing twice, and they go to Godot as one list of triangles for each texture.

#include "canvas.hpp"

#include "table_methods.hpp"
#include "translate.hpp"

namespace edgewise::godot {
namespace {

/// As Renderer.draw_list packs it.
struct PackedQuad {
    std::int32_t sheet;
    Rect to;
    Rect from;
    std::uint32_t tint;
    std::uint32_t flags;

    bool swaps() const { return (flags & 1U) != 0; }
    bool mirrors_x() const { return (flags & 2U) != 0; }
    bool mirrors_y() const { return (flags & 4U) != 0; }
    bool smooth() const { return (flags & 8U) != 0; }
    /// Quads with the same key can be drawn together.
    std::int64_t key() const { return std::int64_t{sheet} * 2 + (smooth() ? 1 : 0); }
};
constexpr std::size_t quad_numbers = 11;
static_assert(sizeof(PackedQuad) == quad_numbers * sizeof(std::int32_t));

const script::Datum& field_of(const script::Datum& record, std::string_view name) {
    return std::ranges::find(*record.get<script::Record>(), name,
                             &script::Record::value_type::first)
        ->second;
}

/// A CanvasTexture, which has a filter of its own whatever the node's is.
Variant texture_for(Holder& renderer, const PackedQuad& quad) {
    if (quad.sheet < 0) return {};
    if (const auto found = renderer.textures.find(quad.key()); found != renderer.textures.end()) {
        return found->second;
    }
    const std::array<script::Datum, 2> arguments{renderer.instance, std::int64_t{quad.sheet}};
    const script::Datum sheet = run_call(renderer.instance.class_name, "sheet", arguments);
    constexpr int nearest = 1;
    constexpr int linear = 2;
    Variant texture = Variant::instance("CanvasTexture");
    texture.call("set_diffuse_texture",
                 texture_of(*field_of(sheet, "size").get<Size>(),
                            field_of(sheet, "pixels").get<script::Bytes>()->data));
    texture.call("set_texture_filter", quad.smooth() ? linear : nearest);
    return renderer.textures[quad.key()] = texture;
}

class Triangles {
public:
    explicit Triangles(Variant texture) : texture_(std::move(texture)) {
        if (texture_.live_object() != nullptr)
            sheet_size_ = texture_.call("get_size").as<Vector2>();
    }

    void add(const PackedQuad& quad, Rect frame) {
        const Rect shown = quad.to.clipped(frame);
        if (shown.empty()) return;
        const int first = static_cast<int>(points_.size());
        for (const int corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(first + corner);
        const auto byte = [&](unsigned shift) {
            return static_cast<std::uint8_t>(quad.tint >> shift);
        };
        for (const Tile at : {shown.corner(), Tile{shown.right(), shown.y},
                              Tile{shown.right(), shown.bottom()}, Tile{shown.x, shown.bottom()}}) {
            points_.push_back({static_cast<float>(at.x), static_cast<float>(at.y)});
            colors_.push_back(rgba_of({byte(24), byte(16), byte(8), byte(0)}));
            uvs_.push_back(uv_at(quad, at));
        }
    }

    void draw_on(const Variant& canvas) const {
        if (indices_.empty()) return;
        const Variant no_texture = Variant::blank(Type::rid);
        Variant::singleton("RenderingServer")
            .call("canvas_item_add_triangle_array", canvas.call("get_canvas_item"),
                  Variant::packed(Type::int32s, indices_), Variant::packed(Type::vector2s, points_),
                  Variant::packed(Type::colors, colors_), Variant::packed(Type::vector2s, uvs_),
                  Variant::blank(Type::int32s), Variant::blank(Type::float32s),
                  texture_.live_object() != nullptr ? texture_.call("get_rid") : no_texture);
    }

private:
    Vector2 uv_at(const PackedQuad& quad, Tile at) const {
        double across = static_cast<double>(at.x - quad.to.x) / quad.to.w;
        double down = static_cast<double>(at.y - quad.to.y) / quad.to.h;
        if (quad.mirrors_x()) across = 1 - across;
        if (quad.mirrors_y()) down = 1 - down;
        if (quad.swaps()) std::swap(across, down);
        constexpr double inset = 1.0 / 128;  // Of a pixel, so that no neighbouring sprite shows.
        const auto within = [&](int start, int length, double share, float whole) {
            return static_cast<float>((start + inset + share * (length - 2 * inset)) / whole);
        };
        return {within(quad.from.x, quad.from.w, across, sheet_size_[0]),
                within(quad.from.y, quad.from.h, down, sheet_size_[1])};
    }

    Variant texture_;
    Vector2 sheet_size_{1, 1};
    std::vector<std::int32_t> indices_;
    std::vector<Vector2> points_;
    std::vector<Vector2> uvs_;
    std::vector<Rgba> colors_;
};

std::vector<PackedQuad> quads_in(const Variant& frame) {
    const Variant packed =
        frame.type() == Type::dictionary ? frame.call("get", "quads") : Variant();
    if (packed.type() != Type::int32s || packed.size() % quad_numbers != 0) {
        script::refuse("frame: expected what get_draw_list returns");
    }
    const auto numbers = packed.packed_members<std::int32_t>();
    std::vector<PackedQuad> quads(numbers.size() / quad_numbers);
    std::ranges::copy(std::as_bytes(numbers), std::as_writable_bytes(std::span(quads)).begin());
    return quads;
}

Result<Variant> draw_frame(Peer* peer, Arguments given) {
    const Variant& canvas = given[0];
    if (canvas.live_object() == nullptr || !canvas.call("is_class", "CanvasItem").as<bool>()) {
        return fail(Error::Kind::invalid, "expected a CanvasItem", "canvas");
    }
    const std::vector<PackedQuad> quads = quads_in(given[1]);
    const Rect frame = Rect::at({}, argument_as<Size>(given[1].call("get", "size"), "frame.size"));
    for (auto quad = quads.begin(); quad != quads.end();) {
        Triangles triangles(texture_for(*static_cast<Holder*>(peer), *quad));
        for (const auto key = quad->key(); quad != quads.end() && quad->key() == key; ++quad) {
            triangles.add(*quad, frame);
        }
        triangles.draw_on(canvas);
    }
    return 0;
}

}  // namespace

Variant texture_of(Size size, std::string_view pixels, bool mipmaps) {
    constexpr int rgba8 = 5;
    const Variant image = call_static("Image", "create_from_data", size.w, size.h, false, rgba8,
                                      Variant::packed(Type::bytes, pixels));
    if (mipmaps) image.call("generate_mipmaps");
    return call_static("ImageTexture", "create_from_image", image);
}

void add_canvas_methods(Class& renderer) {
    renderer.methods.push_back(
        {"draw",
         Method::Kind::plain,
         {{"canvas", Slot::object("CanvasItem")}, {"frame", {Type::dictionary}}},
         Slot::status(),
         "Draws what [method get_draw_list] returned, without its background. Call it in "
         "[method CanvasItem._draw], and keep the renderer for as long as the picture shows.",
         draw_frame});
}

}  // namespace edgewise::godot
