#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "edgewise/grid/error.hpp"
#include "variant.hpp"

/// Classes as plain data, and the one place that makes Godot's classes of them.
namespace edgewise::godot {

/// The type of a parameter, a result or a property.
struct Slot {
    Type type = Type::nil;     ///< Nil for any.
    std::string class_name{};  ///< Of an object, or of the objects in an array.
    Type member = Type::nil;   ///< Of a typed array.

    static Slot object(std::string class_name) { return {Type::object, std::move(class_name)}; }
    static Slot array_of(const Slot& each) { return {Type::array, each.class_name, each.type}; }
    /// Godot's Error: a call with this result answers a refusal with its code.
    static Slot status() { return {Type::whole, "Error"}; }

    bool is_status() const { return type == Type::whole && !class_name.empty(); }
    /// Of an array: the type of its members.
    Slot each() const { return {member, class_name}; }
};

/// As GDScript spells it, but without an array's members.
std::string spelled(const Slot& slot);

struct Parameter {
    std::string name{};
    Slot slot{};
    std::optional<Variant> usual{};  ///< Its default.
};

/// Our half of one of Godot's objects, which owns it.
class Peer {
public:
    virtual ~Peer() = default;

    /// Called once it has an owner.
    virtual void attached() {}

    GDExtensionObjectPtr owner = nullptr;
};

using Arguments = std::span<const Variant>;

struct Method {
    enum class Kind : std::uint8_t {
        plain,
        constant,
        function,  ///< Static: it gets no peer.
        override,  ///< Of one of the parent's virtual methods.
    };

    std::string name{};
    Kind kind = Kind::plain;
    std::vector<Parameter> parameters{};
    std::optional<Slot> result{};
    std::string help{};  ///< Here and below in Godot's BBCode.
    /// Gets an argument for every parameter, and must check its type. It may also throw a Refusal.
    std::function<Result<Variant>(Peer*, Arguments)> body{};
    std::string place{};  ///< "EdgewiseLevel.find_path", for errors.
};

/// Saved with a resource, and not shown in the inspector.
struct Property {
    std::string name{};
    Slot slot{};
    std::string getter{};
    std::string setter{};
    std::string help{};
};

struct Signal {
    std::string name{};
    std::vector<Parameter> parameters{};
    std::string help{};
};

struct Class {
    std::string name{};
    std::string parent = "RefCounted";
    std::string help{};  ///< Empty for a class that users do not see.
    /// For `new()`. Without it, instances come only from make_object().
    std::function<std::unique_ptr<Peer>()> create{};
    std::vector<Method> methods{};
    std::vector<Property> properties{};
    std::vector<Signal> signals{};
};

/// The class must stay where it is until it is removed.
void add_class(Class& added);
void remove_class(const Class& removed);

/// A new instance of one of our classes.
Variant make_object(std::string_view class_name, std::unique_ptr<Peer> peer);
/// Null unless it holds an instance of one of our classes.
Peer* peer_in(const Variant& value);

template <class T>
T* peer_as(const Variant& value) {
    return dynamic_cast<T*>(peer_in(value));
}

}  // namespace edgewise::godot
