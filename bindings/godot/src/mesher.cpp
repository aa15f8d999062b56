#include "mesher.hpp"

#include "edgewise/codecs/biome_file.hpp"
#include "edgewise/codecs/tiles.hpp"
#include "materials.hpp"
#include "table_help.hpp"
#include "translate.hpp"

namespace edgewise::godot {
namespace {

constexpr const char* mesher_name = "EdgewiseMesher";

class MesherPeer : public Peer {
public:
    const Biome& biome_for(const Level& level) const { return biome ? *biome : biome_of(level); }

    std::optional<Biome> biome;
    Materials materials;
};

Variant vector3_of(Vec3 at) {
    const Vector3 vector{at.x, at.y, at.z};
    return Variant::of(Type::vector3, &vector);
}

Variant edge_or_null(std::optional<Edge> edge) {
    return variant_from(script::datum_of(edge));
}

/// As ArrayMesh.add_surface_from_arrays takes them.
Variant arrays_of(const MeshSurface& surface) {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<Vector2> uvs;
    for (const MeshVertex& vertex : surface.vertices) {
        positions.push_back(vertex.position);
        normals.push_back(vertex.normal);
        uvs.push_back({vertex.u, vertex.v});
    }
    // Godot's triangles go clockwise.
    const std::vector<std::int32_t> indices(surface.indices.rbegin(), surface.indices.rend());

    enum Place : std::uint8_t { vertex = 0, normal = 1, uv = 4, index = 12, count = 13 };
    Variant arrays = Variant::array(count);
    const std::span<Variant> places = arrays.members_to_fill(count);
    places[vertex] = Variant::packed(Type::vector3s, positions);
    places[normal] = Variant::packed(Type::vector3s, normals);
    places[uv] = Variant::packed(Type::vector2s, uvs);
    places[index] = Variant::packed(Type::int32s, indices);
    return arrays;
}

Variant dictionaries(const auto& all, auto dictionary_of) {
    Variant array = Variant::array(all.size(), Type::dictionary);
    std::ranges::transform(all, array.members_to_fill(all.size()).begin(), dictionary_of);
    return array;
}

Variant light_entry(const MeshLight& light) {
    return Variant::dictionary({{"position", vector3_of(light.position)},
                                {"range", double{light.range}},
                                {"intensity", double{light.intensity}},
                                {"color", variant_from(light.color)},
                                {"shadows", light.shadows}});
}

Variant piece_entry(const MeshPiece& piece) {
    return Variant::dictionary({{"kind", detail::spelling(piece.kind)},
                                {"tile", variant_from(piece.tile)},
                                {"edge", edge_or_null(piece.edge)},
                                {"position", vector3_of(piece.position)},
                                {"turn", piece.turn},
                                {"theme", piece.theme}});
}

Result<Variant> create_mesher(Peer*, Arguments given) {
    auto peer = std::make_unique<MesherPeer>();
    const auto biome = argument_as<std::string>(given[0], "biome");
    if (!biome.empty()) peer->biome = script::or_refuse(read_biome(godot_files(), biome));
    return make_object(mesher_name, std::move(peer));
}

Result<Variant> build_meshes(Peer* peer, Arguments given) {
    auto& mesher = *static_cast<MesherPeer*>(peer);
    const auto held = argument_as<script::HeldLevel>(given[0], "level");
    const auto options = argument_as<MeshOptions>(given[1], "options", {.level_index = held.index});
    Mesh mesh = script::or_refuse(build_mesh(held.level(), options));
    std::erase_if(mesh.pieces, [&](const MeshPiece& piece) {
        return std::ranges::count(options.left_out, piece.kind) == 0;
    });

    const auto surface_entry = [&](const MeshSurface& surface) {
        return Variant::dictionary(
            {{"kind", detail::spelling(surface.kind)},
             {"theme", surface.theme},
             {"ground", surface.ground},
             {"arrays", arrays_of(surface)},
             {"material", mesher.materials.of(surface, mesher.biome_for(held.level()))}});
    };
    const auto door_entry = [&](const DoorLeaf& leaf) {
        return Variant::dictionary({{"edge", edge_or_null(leaf.edge)},
                                    {"hinge", vector3_of(leaf.hinge)},
                                    {"shut_turn", leaf.shut_turn},
                                    {"open_turn", leaf.open_turn},
                                    {"surface", surface_entry(leaf.surface)}});
    };
    return Variant::dictionary({{"surfaces", dictionaries(mesh.surfaces, surface_entry)},
                                {"doors", dictionaries(mesh.doors, door_entry)},
                                {"lights", dictionaries(mesh.lights, light_entry)},
                                {"pieces", dictionaries(mesh.pieces, piece_entry)}});
}

Result<Variant> bounds_of_meshes(Peer*, Arguments given) {
    return variant_from(mesh_bounds(argument_as<script::HeldLevel>(given[0], "level").level()));
}

Result<Variant> figure_texture(Peer* peer, Arguments given) {
    auto& mesher = *static_cast<MesherPeer*>(peer);
    const auto held = argument_as<script::HeldLevel>(given[0], "level");
    const Biome& biome = mesher.biome_for(held.level());
    if (given[1].type() != Type::whole) {
        return mesher.materials.picture_of(
            biome.figure_of_item(argument_as<std::string>(given[1], "what")));
    }
    return held.level()
        .entities()
        .get(argument_as<EntityId>(given[1], "what"))
        .map([&](const Entity* entity) {
            // With its size it might get a figure that is seen from above.
            const Entity upright{.kind = entity->kind, .name = entity->name};
            return mesher.materials.picture_of(biome.figure_of(upright));
        });
}

constexpr std::string_view about_building =
    "Builds a level, or an area of it, in metres. Turns are in degrees about Y. It gives four "
    "arrays of dictionaries:\n"
    "`surfaces` have `kind`, `theme`, `ground`, `material`, and `arrays` for an ArrayMesh.\n"
    "`doors` have `edge`, `hinge`, `shut_turn`, `open_turn` and `surface`.\n"
    "`lights` have `position`, `range`, `intensity`, `color` and `shadows`.\n"
    "`pieces` say where what was left out would stand, with `kind`, `tile`, `edge`, `position`, "
    "`turn` and `theme`.";

}  // namespace

Class mesher_class() {
    using enum Method::Kind;
    const Parameter level{"level", Slot::object(class_name_of(script::HeldLevel::class_name))};
    const script::Signature building{{{"options", script::describe<MeshOptions>()}}};
    Class made{.name = mesher_name,
               .help =
                   "Builds the meshes that [EdgewiseMap3D] shows. Use it to make nodes of your "
                   "own, or to stand creatures and items in the scene as flat pictures."};
    made.methods = {
        {"create",
         function,
         {{"biome", {Type::text}, ""}},
         Slot::object(mesher_name),
         "With the art of a built-in biome or a biome file. By default each level's own.",
         create_mesher},
        {"build",
         plain,
         {level, {"options", {Type::dictionary}, Variant::dictionary()}},
         Slot{Type::dictionary},
         help_of(about_building, building),
         build_meshes},
        {"get_bounds",
         constant,
         {level},
         Slot{Type::rect2i},
         "The tiles that any part of the level's meshes may belong to.",
         bounds_of_meshes},
        {"get_figure",
         plain,
         {level, {"what"}},
         Slot::object("Texture2D"),
         "The biome's picture of an entity, by its id, or of an item, by its id as a [String].",
         figure_texture},
    };
    return made;
}

}  // namespace edgewise::godot
