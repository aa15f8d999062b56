#include "variant.hpp"

#include <new>
#include <vector>

namespace edgewise::godot {
namespace {

/// Makes a Variant of a String or StringName that `make` writes. Each is one pointer.
Variant from_handle(Type type, auto make) {
    void* handle = nullptr;
    make(static_cast<void*>(&handle));
    Variant made = Variant::of(type, static_cast<void*>(&handle));
    functions_of(type).destroy(static_cast<void*>(&handle));
    return made;
}

Variant from_letters(Type type, std::span<const char> utf8, auto make) {
    return from_handle(type, [&](void* out) { make(out, utf8.data(), std::ssize(utf8)); });
}

/// A name that Godot itself keeps for as long as it runs. It is never freed, since that would
/// happen after Godot has gone.
class LastingName {
public:
    explicit LastingName(const char* text) {
        const GDExtensionInterfaceStringNameNewWithLatin1Chars make =
            api.find("string_name_new_with_latin1_chars");
        make(static_cast<void*>(&handle_), text, true);
    }

    Variant call_on(const Variant& self, const Variant* argument = nullptr) const {
        Variant answer;
        GDExtensionCallError error{};
        const void* given = argument;
        api.call(const_cast<Variant*>(&self), static_cast<const void*>(&handle_), &given,
                 argument != nullptr ? 1 : 0, &answer, &error);
        return answer;
    }

private:
    void* handle_ = nullptr;
};

}  // namespace

std::string name_of(Type type) {
    return from_handle(Type::text, [&](void* out) { api.type_name(number_of(type), out); }).text();
}

Variant::Variant(std::string_view text)
    : Variant(text.empty() ? blank(Type::text) : from_letters(Type::text, text, api.new_string)) {}

Variant Variant::of(Type type, const void* value) {
    if (type == Type::nil) return *static_cast<const Variant*>(value);
    Variant made;
    made.fill(type, value);
    return made;
}

Variant Variant::blank(Type type) {
    Variant made;
    GDExtensionCallError error{};
    if (type != Type::object) api.construct(number_of(type), &made, nullptr, 0, &error);
    return made;
}

Variant Variant::name(std::string_view text) {
    if (text.empty()) return blank(Type::name);
    return from_letters(Type::name, text, api.new_name);
}

Variant Variant::singleton(std::string_view name) {
    return object(api.singleton(Variant::name(name).inside()));
}

Variant Variant::instance(std::string_view class_name) {
    return singleton("ClassDB").call("instantiate", class_name);
}

Variant Variant::texts(std::span<const std::string_view> all) {
    Variant made = blank(Type::texts);
    for (const std::string_view text : all) made.call("append", text);
    return made;
}

Variant Variant::array(std::size_t size, Type of, std::string_view class_name) {
    Variant made = blank(Type::array);
    if (of != Type::nil) {
        const Variant no_script;
        api.set_typed(made.inside(), number_of(of), name(class_name).inside(), &no_script);
    }
    if (size > 0) made.resize(size);
    return made;
}

Variant Variant::dictionary(std::initializer_list<std::pair<Variant, Variant>> entries) {
    Variant made = blank(Type::dictionary);
    for (const auto& [key, value] : entries) made[key] = value;
    return made;
}

std::string Variant::text() const {
    if (type() == Type::name) return call("substr", 0).text();
    std::string utf8(api.to_utf8(inside(), nullptr, 0), '\0');
    api.to_utf8(inside(), utf8.data(), std::ssize(utf8));
    return utf8;
}

GDExtensionObjectPtr Variant::live_object() const {
    return type() == Type::object ? api.object_of(api.id_in(this)) : nullptr;
}

std::size_t Variant::size() const {
    static const LastingName method("size");
    return method.call_on(*this).as<std::int64_t>();
}

void Variant::resize(std::size_t size) const {
    static const LastingName method("resize");
    const Variant count(static_cast<std::int64_t>(size));
    if (method.call_on(*this, &count).as<std::int64_t>() != 0) throw std::bad_alloc();
}

// An Array keeps its members side by side.
std::span<const Variant> Variant::members() const {
    const std::size_t count = size();
    if (count == 0) return {};
    return {static_cast<const Variant*>(api.array_read(inside(), 0)), count};
}

std::span<Variant> Variant::members_to_fill(std::size_t size) const {
    if (size == 0) return {};
    return {static_cast<Variant*>(api.array_at(inside(), 0)), size};
}

Variant& Variant::operator[](const Variant& key) const {
    return *static_cast<Variant*>(api.dictionary_at(inside(), &key));
}

Variant Variant::call_with(const Variant& method, std::span<const Variant> arguments) const {
    std::vector<const void*> given;
    for (const Variant& argument : arguments) given.push_back(&argument);
    Variant answer;
    GDExtensionCallError error{};
    api.call(const_cast<Variant*>(this), method.inside(), given.data(), std::ssize(given), &answer,
             &error);
    return answer;
}

}  // namespace edgewise::godot
