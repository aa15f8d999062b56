#include "formats/gltf/document.hpp"

#include <bit>

#include <fmt/core.h>

#include "edgewise/grid/limits.hpp"
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/detail/json_node.hpp"

namespace edgewise::formats::gltf {
namespace {

// glTF keeps OpenGL's numbers for these.
constexpr int gl_unsigned_int = 5125;
constexpr int gl_float = 5126;
constexpr int gl_nearest = 9728;
constexpr int gl_nearest_mipmap_linear = 9986;
constexpr int gl_array_buffer = 34962;
constexpr int gl_element_array_buffer = 34963;

/// Least byte first, whatever the machine.
void append_word(std::string& bytes, std::uint32_t word) {
    const std::array four{static_cast<char>(word), static_cast<char>(word >> 8),
                          static_cast<char>(word >> 16), static_cast<char>(word >> 24)};
    bytes.append(four.data(), four.size());
}

void pad_to_word(std::string& bytes, char with) {
    bytes.resize((bytes.size() + 3) / 4 * 4, with);
}

void append_chunk(std::string& file, std::string_view type, const std::string& bytes) {
    append_word(file, static_cast<std::uint32_t>(bytes.size()));
    file += type;
    file += bytes;
}

}  // namespace

Value list_of(std::initializer_list<double> numbers) {
    return Value::List(numbers.begin(), numbers.end());
}

int Document::add(const std::string& list, const Props& object) {
    List& objects = lists_[list];
    if (objects.count > 0) objects.json += ',';
    objects.json += detail::or_refuse(detail::JsonWriter().value(object).finish());
    return objects.count++;
}

int Document::add_view(std::size_t start, Props view) {
    detail::or_refuse(limits::check_file_bytes(std::ssize(buffer_)));
    view.set("buffer", 0);
    view.set("byteOffset", static_cast<int>(start));
    view.set("byteLength", static_cast<int>(buffer_.size() - start));
    pad_to_word(buffer_, '\0');
    return add("bufferViews", view);
}

int Document::add_texture(const std::string& png) {
    if (!lists_.contains("samplers"))
        add("samplers", {{"magFilter", gl_nearest}, {"minFilter", gl_nearest_mipmap_linear}});
    const std::size_t start = buffer_.size();
    buffer_ += png;
    const int image =
        add("images", {{"bufferView", add_view(start, {})}, {"mimeType", "image/png"}});
    return add("textures", {{"sampler", 0}, {"source", image}});
}

Props Document::add_geometry(const MeshSurface& surface, Size span) {
    std::size_t start = buffer_.size();
    Vec3 least = surface.vertices.front().position;
    Vec3 most = least;
    for (const auto& [at, normal, u, v] : surface.vertices) {
        least = {std::min(least.x, at.x), std::min(least.y, at.y), std::min(least.z, at.z)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y), std::max(most.z, at.z)};
        for (const float number :
             {at.x, at.y, at.z, normal.x, normal.y, normal.z, u / static_cast<float>(span.w),
              v / static_cast<float>(span.h)}) {
            append_word(buffer_, std::bit_cast<std::uint32_t>(number));
        }
    }
    const int vertices = add_view(start, {{"byteStride", 32}, {"target", gl_array_buffer}});
    const auto attribute = [&](int offset, const char* type, Props accessor = {}) {
        accessor.set("bufferView", vertices);
        accessor.set("byteOffset", offset);
        accessor.set("componentType", gl_float);
        accessor.set("count", static_cast<int>(surface.vertices.size()));
        accessor.set("type", type);
        return add("accessors", accessor);
    };
    const Props box{{"min", list_of({least.x, least.y, least.z})},
                    {"max", list_of({most.x, most.y, most.z})}};
    const Props attributes{{"POSITION", attribute(0, "VEC3", box)},
                           {"NORMAL", attribute(12, "VEC3")},
                           {"TEXCOORD_0", attribute(24, "VEC2")}};

    start = buffer_.size();
    for (const std::uint32_t index : surface.indices) append_word(buffer_, index);
    const int indices =
        add("accessors", {{"bufferView", add_view(start, {{"target", gl_element_array_buffer}})},
                          {"componentType", gl_unsigned_int},
                          {"count", static_cast<int>(surface.indices.size())},
                          {"type", "SCALAR"}});
    return {{"attributes", attributes}, {"indices", indices}};
}

Result<std::string> Document::finish(int root) && {
    add("scenes", {{"nodes", Value::List{root}}});
    if (!buffer_.empty()) add("buffers", {{"byteLength", static_cast<int>(buffer_.size())}});
    std::string json = R"({"asset":{"version":"2.0","generator":"Edgewise"},"scene":0)";
    for (const auto& [name, list] : lists_) {
        json += name == lights_list
                    ? fmt::format(
                          R"(,"extensionsUsed":["{0}"],"extensions":{{"{0}":{{"lights":[{1}]}}}})",
                          lights_extension, list.json)
                    : fmt::format(R"(,"{}":[{}])", name, list.json);
    }
    json += '}';
    pad_to_word(json, ' ');

    const std::int64_t size =
        20 + std::ssize(json) + (buffer_.empty() ? 0 : 8 + std::ssize(buffer_));
    return limits::check_file_bytes(size).map([&] {
        std::string file = "glTF";
        file.reserve(static_cast<std::size_t>(size));
        append_word(file, 2);
        append_word(file, static_cast<std::uint32_t>(size));
        append_chunk(file, "JSON", json);
        if (!buffer_.empty()) append_chunk(file, {"BIN\0", 4}, buffer_);
        return file;
    });
}

}  // namespace edgewise::formats::gltf
