#pragma once

#include <functional>
#include <span>

#include "edgewise/grid/detail/fields.hpp"
#include "edgewise/output/request.hpp"
#include "script/datum.hpp"

/// The library as one table of classes and calls, with their types and help. JavaScript and Godot
/// make their methods, declarations and help from it, so neither lists a call of its own.
namespace edgewise::script {

struct Member;

/// A template only so that Clang waits until Member is defined.
template <class Field>
struct TypeWith {
    enum class Kind : std::uint8_t {
        nothing,
        any,  ///< Whatever JSON can hold.
        flag,
        whole,
        number,
        text,
        bytes,
        numbers,  ///< `name` is their type: uint8, int32 or float64.
        grid,     ///< The same, or empty for any of them.
        tile,
        size,
        rect,
        edge,
        point,
        color,
        tiles,
        choice,    ///< Text that is one of `choices`.
        list,      ///< Of its one member.
        map,       ///< From text to its one member.
        record,    ///< Called `name`.
        instance,  ///< Of the class `name`.
        either,    ///< Any of its members.
    };

    Kind kind = Kind::nothing;
    std::string_view name{};
    std::vector<Field> members{};
    detail::Names choices{};
    bool nullable = false;
};
using Type = TypeWith<Member>;

/// A record's field, or a call's parameter.
struct Member {
    std::string_view name{};
    Type type{};
    std::string_view help{};
    bool optional = true;  ///< A caller may leave it out.
};

struct Signature {
    std::vector<Member> parameters{};  ///< Without the instance.
    Type result{};
};

struct Call {
    enum class Kind : std::uint8_t {
        function,  ///< Of the class, with no instance.
        getter,    ///< It takes nothing but the instance, and changes nothing.
        query,     ///< It changes no dungeon.
        edit,      ///< One undo step, applied whole or refused.
    };

    Kind kind = Kind::query;
    std::string_view name{};
    std::string_view help{};
    std::vector<std::string_view> parameter_names{};
    Signature (*describe)(const Call&) = nullptr;
    std::function<Datum(const Call&, const Host&, std::span<const Datum>)> body{};

    Signature signature() const { return describe(*this); }
    /// The instance, if it takes one, is the first argument. Optional ones may be absent or null.
    /// The host's files are asked for any that the arguments name and do not bring.
    [[nodiscard]] Result<Datum> run(const Host& host, std::span<const Datum> arguments) const;
};

struct Class {
    std::string_view name{};
    std::string_view help{};
    std::vector<Call> calls{};

    /// Null if there is none.
    const Call* find(std::string_view call_name) const;
};

/// Dungeon, Level, Crowd and Renderer.
const std::vector<Class>& classes();
/// Only enough to generate and draw, for a program that must be small.
const std::vector<Class>& viewing_classes();

}  // namespace edgewise::script
