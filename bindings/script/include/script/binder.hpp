#pragma once

// Makes a Call of a plain function. Its parameters say what it needs:
//
//     const Level&, HeldLevel                     the instance, for a call of a level
//     Level&                                      the same, changed as one undo step
//     const Dungeon&, HeldDungeon&, any Object&   the instance, for the other classes
//     const Host&                                 the host; it is no argument, and comes last
//
// Any other is read from the next argument.

#include <tuple>

#include "script/records.hpp"

namespace edgewise::script {

template <class Parameter, class T = std::remove_cvref_t<Parameter>>
struct Argument {
    using Given = T;
    T value{};

    void load(const Datum& given, const Host& host) { read_any(given, value, {host.files}); }
    T&& get() { return std::move(value); }
};

template <>
struct Argument<const Level&> : Argument<HeldLevel> {
    const Level& get() const { return value.level(); }
};

template <class Parameter, std::derived_from<Object> T>
struct Argument<Parameter, T> {
    using Given = std::shared_ptr<T>;
    T* object = nullptr;

    void load(const Datum& given, const Host&) {
        object = static_cast<T*>(read_instance(given, T::class_name).object.get());
    }
    T& get() const { return *object; }
};

template <class Parameter, class T>
struct Argument<Parameter, std::shared_ptr<T>> {
    using Given = std::shared_ptr<T>;
    Given object;

    void load(const Datum& given, const Host&) {
        object = std::static_pointer_cast<T>(read_instance(given, T::class_name).object);
    }
    const Given& get() const { return object; }
};

template <>
struct Argument<const Dungeon&> : Argument<HeldDungeon&> {
    const Dungeon& get() const { return object->dungeon(); }
};

template <>
struct Argument<const Host&> {
    using Given = void;
    const Host* host = nullptr;

    void load(const Datum&, const Host& given) { host = &given; }
    const Host& get() const { return *host; }
};

/// Adds calls to a class. Each takes a name, its help, the names of its arguments and a function.
class Binder {
public:
    using Names = std::initializer_list<std::string_view>;

    explicit Binder(Class& to) : class_(to) {}

    void function(std::string_view name, std::string_view help, Names names, auto call) {
        add({Call::Kind::function, name, help, names}, +call);
    }
    void getter(std::string_view name, std::string_view help, auto call) {
        add({Call::Kind::getter, name, help}, +call);
    }
    void query(std::string_view name, std::string_view help, Names names, auto call) {
        add({Call::Kind::query, name, help, names}, +call);
    }
    void edit(std::string_view name, std::string_view help, Names names, auto call) {
        add({Call::Kind::edit, name, help, names}, +call);
    }

private:
    static std::size_t first_named(const Call& call) {
        return call.kind == Call::Kind::function ? 0 : 1;
    }
    /// Null past the last.
    static const Datum& argument_at(std::span<const Datum> given, std::size_t index);
    static std::string_view name_at(const Call& call, std::size_t index);
    static Signature signature_of(const Call& call, std::vector<Type> parameters, Type result);

    template <class Answer, class... Parameters>
    static Signature describe_call(const Call& call) {
        return signature_of(call, {describe<typename Argument<Parameters>::Given>()...},
                            describe<std::remove_cvref_t<Answer>>());
    }

    /// Reads the arguments, and hands them to `use`.
    template <class... Parameters>
    static Datum with_arguments(const Call& call, const Host& host, std::span<const Datum> given,
                                auto use) {
        std::tuple<Argument<Parameters>...> arguments;
        return std::apply(
            [&](auto&... each) {
                [[maybe_unused]] std::size_t index = 0;
                ((within(name_at(call, index), [&] { each.load(argument_at(given, index), host); }),
                  ++index),
                 ...);
                return use(each.get()...);
            },
            arguments);
    }

    template <class Answer, class... Parameters>
    void add(Call call, Answer (*work)(Parameters...)) {
        call.describe = describe_call<Answer, Parameters...>;
        call.body = [work](const Call& self, const Host& host, std::span<const Datum> given) {
            return with_arguments<Parameters...>(self, host, given, [&]<class... T>(T&&... each) {
                return datum_of(work(std::forward<T>(each)...));
            });
        };
        class_.calls.push_back(std::move(call));
    }

    template <class Answer, class... Parameters>
    void add(Call call, Answer (*work)(Level&, Parameters...)) {
        call.describe = describe_call<Answer, HeldLevel, Parameters...>;
        call.body = [work](const Call& self, const Host& host, std::span<const Datum> given) {
            return with_arguments<HeldLevel, Parameters...>(
                self, host, given, [&]<class... T>(const HeldLevel& held, T&&... each) {
                    Datum answer;
                    held.edit(self.name, [&](Level& level) {
                        answer = datum_of(work(level, std::forward<T>(each)...));
                    });
                    return answer;
                });
        };
        class_.calls.push_back(std::move(call));
    }

    Class& class_;
};

}  // namespace edgewise::script
