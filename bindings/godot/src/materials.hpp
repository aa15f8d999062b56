#pragma once

#include <map>

#include "edgewise/formats/detail/mesh_textures.hpp"
#include "variant.hpp"

namespace edgewise::godot {

/// A biome's art as Godot's materials and textures, each made once. The biomes must outlast it.
class Materials {
public:
    /// A StandardMaterial3D with the texture that a glTF file would have.
    Variant of(const MeshSurface& surface, const Biome& biome);
    /// An ImageTexture. The figure must be a biome's.
    Variant picture_of(const Figure& figure);

private:
    std::map<std::pair<const Biome*, formats::gltf::Finish>, Variant> materials_;
    std::map<const Figure*, Variant> pictures_;
};

}  // namespace edgewise::godot
