#pragma once

#include "arrays.hpp"
#include "convert.hpp"
#include "ctrl_c.hpp"

/// edgewise._core: flat functions under the package's classes. A function's parameters say what it
/// needs. `const Level&` takes the level's lock for reading, `Level&` takes it for writing, and a
/// Dungeon takes all of its levels'. A function has at most one of these, after any Crowd or
/// Stages.
namespace edgewise::python {

using File = const std::filesystem::path&;

template <class T>
struct Storage {
    using Type = T;
};
template <class T>
struct Storage<std::span<const T>> {
    using Type = std::vector<T>;
};
template <>
struct Storage<std::string_view> {
    using Type = std::string;
};

/// One parameter: load() runs with the GIL, before any lock is taken.
template <class Parameter, class T = std::remove_cvref_t<Parameter>>
struct Argument {
    Storage<T>::Type value{};

    void load(py::handle given) { read(given, value); }
    void enter(Access&) {}
    auto& get() { return value; }
};

template <class Parameter, Kept T>
    requires std::is_reference_v<Parameter>
struct Argument<Parameter, T> {
    Shared<T>* shared = nullptr;

    void load(py::handle given) { shared = &shared_in<T>(given); }
    void enter(Access& access) {
        std::same_as<Parameter, const T&> ? access.read(shared->gate) : access.write(shared->gate);
    }
    T& get() { return shared->value; }
};

/// In Python a dungeon is a list of levels that also stand alone. They are moved into a Dungeon for
/// the call and back after it, which copies nothing and keeps the pathfinder's tables.
class BorrowedDungeon {
public:
    void load(py::handle given);
    void enter(Access& access);
    Dungeon& get() { return dungeon_; }

private:
    py::tuple capsules_;
    std::vector<Shared<Level>*> owners_;
    Dungeon dungeon_;
};

template <class Parameter>
struct Argument<Parameter, Dungeon> : BorrowedDungeon {};

class Module {
public:
    explicit Module(py::module_ scope) : scope_(std::move(scope)) {}

    /// For a call that is over before another thread could use the GIL.
    template <class Call>
    void quick(const char* name, Call call) {
        add(name, +call, false);
    }
    /// For one that releases the GIL.
    template <class Call>
    void slow(const char* name, Call call) {
        add(name, +call, true);
    }

private:
    using Entry = std::function<py::object(const py::args&)>;

    template <class Answer, class... Parameters>
    void add(const char* name, Answer (*call)(Parameters...), bool slow) {
        // Every function reaches pybind11 as one type, which makes the module quick to compile.
        add_entry(name, sizeof...(Parameters), [call, slow](const py::args& given) {
            std::tuple<Argument<Parameters>...> arguments;
            return std::apply(
                [&](auto&... each) {
                    [[maybe_unused]] std::size_t index = 0;
                    (each.load(given[index++]), ...);
                    return convert([&]() -> std::remove_cvref_t<Answer> {
                        Access access;
                        if (slow) access.release_gil();
                        (each.enter(access), ...);
                        return call(each.get()...);
                    }());
                },
                arguments);
        });
    }
    void add_entry(const char* name, std::size_t count, Entry entry);

    py::module_ scope_;
};

void add_layout_calls(Module& module);
void add_view_calls(Module& module);
void add_entity_calls(Module& module);
void add_movement_calls(Module& module);
void add_crowd_calls(Module& module);
void add_sight_calls(Module& module);
void add_area_calls(Module& module);
void add_light_calls(Module& module);
void add_picture_calls(Module& module);
void add_dungeon_calls(Module& module);
void add_generator_calls(Module& module);
void add_game_calls(Module& module);
void add_descriptions(Module& module);

}  // namespace edgewise::python
