#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "interface.hpp"

namespace edgewise::godot {

/// The types that we use, by Godot's numbers.
enum class Type : std::uint8_t {
    nil = GDEXTENSION_VARIANT_TYPE_NIL,
    flag = GDEXTENSION_VARIANT_TYPE_BOOL,
    whole = GDEXTENSION_VARIANT_TYPE_INT,
    number = GDEXTENSION_VARIANT_TYPE_FLOAT,
    text = GDEXTENSION_VARIANT_TYPE_STRING,
    vector2 = GDEXTENSION_VARIANT_TYPE_VECTOR2,
    vector2i = GDEXTENSION_VARIANT_TYPE_VECTOR2I,
    rect2i = GDEXTENSION_VARIANT_TYPE_RECT2I,
    vector3 = GDEXTENSION_VARIANT_TYPE_VECTOR3,
    color = GDEXTENSION_VARIANT_TYPE_COLOR,
    name = GDEXTENSION_VARIANT_TYPE_STRING_NAME,
    rid = GDEXTENSION_VARIANT_TYPE_RID,
    object = GDEXTENSION_VARIANT_TYPE_OBJECT,
    dictionary = GDEXTENSION_VARIANT_TYPE_DICTIONARY,
    array = GDEXTENSION_VARIANT_TYPE_ARRAY,
    bytes = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY,
    int32s = GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY,
    int64s = GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY,
    float32s = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY,
    float64s = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY,
    texts = GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY,
    vector2s = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY,
    vector3s = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY,
    colors = GDEXTENSION_VARIANT_TYPE_PACKED_COLOR_ARRAY,
};

inline GDExtensionVariantType number_of(Type type) {
    return static_cast<GDExtensionVariantType>(type);
}
inline const Interface::OfType& functions_of(Type type) {
    return api.types[static_cast<std::size_t>(type)];
}
/// As GDScript spells it.
std::string name_of(Type type);

// Laid out as in a Godot of single precision. Our Tile and Rect are its Vector2i and Rect2i.
using Vector2 = std::array<float, 2>;
using Vector3 = std::array<float, 3>;
using Rgba = std::array<float, 4>;

/// Owns one of Godot's values. Arrays, dictionaries and objects are shared between copies.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { api.copy(this, &other); }
    Variant(Variant&& other) noexcept : storage_(std::exchange(other.storage_, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(storage_, other.storage_);
        return *this;
    }
    ~Variant() {
        if (storage_ != Storage{}) api.destroy(this);
    }

    Variant(std::same_as<bool> auto flag) { fill(Type::flag, &flag); }
    Variant(std::int64_t whole) { fill(Type::whole, &whole); }
    Variant(int whole) : Variant(std::int64_t{whole}) {}
    Variant(double number) { fill(Type::number, &number); }
    Variant(std::string_view text);
    Variant(const std::string& text) : Variant(std::string_view(text)) {}
    Variant(const char* text) : Variant(std::string_view(text)) {}

    /// A copy of what `value` points at, which is laid out as Godot lays out that type.
    static Variant of(Type type, const void* value);
    /// Zero, empty or null.
    static Variant blank(Type type);
    static Variant name(std::string_view text);
    static Variant object(GDExtensionObjectPtr object) {
        return of(Type::object, static_cast<void*>(&object));
    }
    static Variant singleton(std::string_view name);
    /// A new object of one of Godot's classes.
    static Variant instance(std::string_view class_name);
    static Variant texts(std::span<const std::string_view> all);
    /// Its members are blanks of the type `of`. With nil it is untyped.
    static Variant array(std::size_t size, Type of = Type::nil, std::string_view class_name = {});
    static Variant dictionary(std::initializer_list<std::pair<Variant, Variant>> entries = {});

    template <class Members>
    static Variant packed(Type type, const Members& members) {
        Variant array = blank(type);
        if (members.empty()) return array;
        array.resize(members.size());
        void* first = functions_of(type).member(array.inside(), 0);
        std::ranges::copy(members, static_cast<typename Members::value_type*>(first));
        return array;
    }

    /// Makes a null one hold a value, as of() would.
    void fill(Type type, const void* value) {
        functions_of(type).wrap(this, const_cast<void*>(value));
    }

    Type type() const { return static_cast<Type>(api.type_of(this)); }
    /// The value itself, for a Variant that is not null.
    void* inside() const { return functions_of(type()).inside(const_cast<Variant*>(this)); }
    template <class T>
    const T& as() const {
        return *static_cast<const T*>(inside());
    }
    /// Of a String or a StringName.
    std::string text() const;
    /// Null unless it holds an object that has not been freed.
    GDExtensionObjectPtr live_object() const;

    std::size_t size() const;
    /// Of an Array.
    std::span<const Variant> members() const;
    std::span<Variant> members_to_fill(std::size_t size) const;
    template <class T>
    std::span<const T> packed_members() const {
        const std::size_t count = size();
        if (count == 0) return {};
        return {static_cast<const T*>(functions_of(type()).read_member(inside(), 0)), count};
    }
    /// Of a Dictionary, which gains the key if it lacks it.
    Variant& operator[](const Variant& key) const;

    /// Calls one of Godot's methods. Null if it has no such method.
    template <class... Arguments>
    Variant call(std::string_view method, const Arguments&... arguments) const {
        const std::array<Variant, sizeof...(Arguments)> given{Variant(arguments)...};
        return call_with(name(method), given);
    }
    Variant call_with(const Variant& method, std::span<const Variant> arguments) const;

private:
    using Storage = std::array<std::uint64_t, 3>;

    void resize(std::size_t size) const;

    Storage storage_{};  ///< All zero is null.
};

/// Of a PackedByteArray.
inline std::string bytes_in(const Variant& array) {
    const std::span<const char> bytes = array.packed_members<char>();
    return {bytes.begin(), bytes.end()};
}

/// Calls a static method of one of Godot's classes.
template <class... Arguments>
Variant call_static(std::string_view class_name, std::string_view method,
                    const Arguments&... arguments) {
    return Variant::singleton("ClassDB").call("class_call_static", class_name, method,
                                              arguments...);
}

}  // namespace edgewise::godot
