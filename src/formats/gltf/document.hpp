#pragma once

#include <map>
#include <span>

#include "edgewise/map/value.hpp"
#include "edgewise/mesh/mesh.hpp"

namespace edgewise::formats::gltf {

inline constexpr const char* lights_extension = "KHR_lights_punctual";

/// A glTF 2.0 file in the making: lists of objects that name each other by number, and one buffer.
class Document {
public:
    /// Adds to "nodes", "meshes" or another of the file's lists, and gives the object's number.
    int add(const std::string& list, const Props& object);
    int add_light(const Props& light) { return add(lights_list, light); }
    /// A repeating texture with square pixels.
    int add_texture(const std::string& png);
    /// The `attributes` and `indices` of a primitive. UVs are divided by `span`.
    Props add_geometry(const MeshSurface& surface, Size span);

    /// The bytes of a .glb with that node as its scene.
    [[nodiscard]] Result<std::string> finish(int root) &&;

private:
    static constexpr const char* lights_list = "lights";
    struct List {
        int count = 0;
        std::string json;
    };

    /// For all that was put in the buffer from `start` on.
    int add_view(std::size_t start, Props view);

    std::map<std::string, List> lists_;
    std::string buffer_;
};

Value list_of(std::initializer_list<double> numbers);

}  // namespace edgewise::formats::gltf
