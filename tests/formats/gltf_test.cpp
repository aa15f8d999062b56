// What a .glb holds. tests/gltf puts such files to Khronos's validator.
#include <cstring>

#include <gmock/gmock.h>

#include "edgewise/codecs/picture.hpp"
#include "edgewise/formats/convert.hpp"
#include "edgewise/gen/generate.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/store/detail/json.hpp"
#include "support/memory_files.hpp"
#include "support/mesh_oracle.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

Result<Output> export_glb(const Dungeon& dungeon, const ExportOptions& options = {}) {
    return export_bytes(dungeon, "a.glb", MemoryFiles{}, options);
}

class Glb {
public:
    explicit Glb(const Dungeon& dungeon, const ExportOptions& options = {})
        : bytes_(must(export_glb(dungeon, options)).files.at(0).bytes),
          json_size_(read<std::uint32_t>(bytes_, 12)),
          json_(must(detail::parse_json(bytes_.substr(20, json_size_)))) {}

    /// "nodes/3/name"
    const Value& at(const std::string& path) const {
        const Value* value = &json_;
        for (const std::filesystem::path& step : std::filesystem::path(path)) {
            const auto* list = value->get<Value::List>();
            value = list != nullptr ? &list->at(std::stoi(step.string()))
                                    : value->get<Props>()->find(step.string());
            if (value == nullptr) throw std::runtime_error("there is no " + path);
        }
        return *value;
    }
    double number(const std::string& path) const {
        const auto* whole = at(path).get<std::int64_t>();
        return whole != nullptr ? static_cast<double>(*whole) : *at(path).get<double>();
    }
    /// The path of the object in `list` whose number is at `path`.
    std::string follow(const std::string& path, const std::string& list) const {
        return list + "/" + std::to_string(static_cast<int>(number(path)));
    }
    std::vector<std::string> each(const std::string& list) const {
        std::vector<std::string> paths(at(list).get<Value::List>()->size());
        for (std::size_t i = 0; i < paths.size(); ++i) paths[i] = list + "/" + std::to_string(i);
        return paths;
    }
    std::string named(const std::string& list, const std::string& name) const {
        for (const std::string& path : each(list)) {
            if (at(path + "/name") == Value(name)) return path;
        }
        throw std::runtime_error("there is no " + name);
    }
    std::string view_of(const std::string& path) const {
        const std::string view = follow(path + "/bufferView", "bufferViews");
        return bytes_.substr(
            28 + json_size_ + static_cast<std::size_t>(number(view + "/byteOffset")),
            static_cast<std::size_t>(number(view + "/byteLength")));
    }
    Image texture(const std::string& material) const {
        const std::string texture =
            follow(named("materials", material) + "/pbrMetallicRoughness/baseColorTexture/index",
                   "textures");
        return must(decode_picture(view_of(follow(texture + "/source", "images"))));
    }

    /// A node's triangles, read back from the buffer.
    void add_surfaces(const std::string& node, Mesh& mesh) const {
        for (const std::string& primitive :
             each(follow(node + "/mesh", "meshes") + "/primitives")) {
            MeshSurface& surface = mesh.surfaces.emplace_back();
            const std::string vertices =
                view_of(follow(primitive + "/attributes/POSITION", "accessors"));
            for (std::size_t at = 0; at < vertices.size(); at += sizeof(MeshVertex))
                surface.vertices.push_back(read<MeshVertex>(vertices, at));
            const std::string indices = view_of(follow(primitive + "/indices", "accessors"));
            for (std::size_t at = 0; at < indices.size(); at += 4)
                surface.indices.push_back(read<std::uint32_t>(indices, at));
        }
    }

private:
    template <class T>
    static T read(const std::string& bytes, std::size_t at) {
        T value;
        std::memcpy(&value, &bytes.at(at), sizeof value);
        return value;
    }

    std::string bytes_;
    std::size_t json_size_;
    Value json_;
};

TEST(Gltf, RaysFromEachRoomFindNoHoleInWhatIsReadBack) {
    const Dungeon keep = must(generate({.style = Style::keep, .seed = 7, .levels = 2}));
    const Glb glb(keep);
    Mesh mesh;
    for (const std::string& child : glb.each(glb.named("nodes", "level1") + "/children")) {
        const std::string node = glb.follow(child, "nodes");
        if (glb.at(node).get<Props>()->find("translation") == nullptr) glb.add_surfaces(node, mesh);
    }
    const Triangles triangles(mesh);
    const std::string place = glb.named("nodes", "level1") + "/translation/";
    EXPECT_EQ(glb.number(place + "1"), -6.25);
    Rng rng(1);
    const Layout& layout = keep.levels[1].layout();
    for (const Room& room : layout.rooms()) {
        const Tile tile = rng.pick(layout.tiles_of(room.id));
        const Xyz eye{tile.x * 2 + 1 - glb.number(place + "0"), 1.8,
                      tile.y * 2 + 1 - glb.number(place + "2")};
        EXPECT_EQ(triangles.find_hole(eye, rng, 200), "");
    }
}

TEST(Gltf, DoorsAreNodesThatAreNamedAndTurnedAndShareAMesh) {
    const Glb glb(Dungeon::of(sketch(R"(
        +-+-+-+-+
        |.L./.S.|
        +-+-+-+-+)")
                                  .level));
    const std::string locked = glb.named("nodes", "level0_door_1_0_left");
    const std::string open = glb.named("nodes", "level0_door_2_0_left");
    EXPECT_THROW(glb.named("nodes", "level0_door_3_0_left"), std::runtime_error);
    EXPECT_EQ(glb.at(locked + "/extras/state"), Value("locked"));
    EXPECT_EQ(glb.at(locked + "/mesh"), glb.at(open + "/mesh"));
    EXPECT_EQ(glb.number(locked + "/translation/0"), 2);
    // A turn about Y takes X to (w² - y², 0, -2wy). The shut leaf runs down the map, along Z.
    EXPECT_NEAR(-2 * glb.number(locked + "/rotation/3") * glb.number(locked + "/rotation/1"), 1,
                1e-9);
    EXPECT_EQ(glb.number(open + "/rotation/3"), 1);
}

TEST(Gltf, HasTheLightsAndTheBiomesTextures) {
    Level level = open_room(4, 2);
    must(
        level.set_scenery({.lights = {{.at = {1, 1}, .range = 3, .color = Color::rgb(0xFF8000)}}}));
    must(level.set_details({.zones = {{"flooded", {2, 0, 2, 2}}, {"no such art", {1, 0, 1, 2}}}}));
    const Glb glb(Dungeon::of(level));
    const std::string light = "extensions/KHR_lights_punctual/lights/0";
    EXPECT_EQ(glb.number(light + "/range"), 6);
    EXPECT_NEAR(glb.number(light + "/color/1"), 0.216, 0.005);
    EXPECT_EQ(glb.number(glb.named("nodes", "level0_light0") + "/translation/2"), 2);

    EXPECT_EQ(glb.number("samplers/0/magFilter"), 9728);
    EXPECT_EQ(glb.each(glb.named("meshes", "floor") + "/primitives").size(), 2);
    EXPECT_NE(glb.texture("floor"), glb.texture("floor flooded"));
    EXPECT_NE(glb.texture("wall"), Glb(Dungeon::of(level), {.biome = "glacier"}).texture("wall"));
}

TEST(Gltf, UsersTextStaysTextAndIsNoNodesName) {
    const std::string words = "\"}],\\ ../<b>é\n";
    Dungeon dungeon = Dungeon::of(open_room(1, 1));
    dungeon.name = words;
    must(dungeon.levels[0].set_details({.name = words}));
    must(dungeon.levels[0].set_ground("\"]}", {0, 0, 1, 1}));
    const Glb glb(dungeon);
    EXPECT_EQ(glb.at(glb.named("nodes", "dungeon") + "/extras/title"), Value(words));
    EXPECT_EQ(glb.at(glb.named("nodes", "level0") + "/extras/title"), Value(words));
    EXPECT_EQ(glb.texture("floor \"]}").size(), (Size{64, 64}));
}

TEST(Gltf, AVastLevelIsRefusedByItsLimit) {
    EXPECT_TRUE(refused(export_glb(Dungeon::of(open_room(2048, 2048))), "limit of 4000000"));
}

}  // namespace
}  // namespace edgewise
