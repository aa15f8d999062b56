// Godot calls a method in two ways. Untyped GDScript passes Variants. Typed GDScript, and Godot's
// own calls of an override, pass pointers to bare values. Both become Variants here.

#include "classes.hpp"

#include <deque>
#include <map>

#include "errors.hpp"

namespace edgewise::godot {
namespace {

constexpr std::size_t most_parameters = 8;

// Values of Godot's PropertyHint and PropertyUsageFlags.
constexpr std::uint32_t hint_array_type = 31;
constexpr std::uint32_t usage_storage = 1U << 1;
constexpr std::uint32_t usage_default = usage_storage | 1U << 2;
constexpr std::uint32_t usage_enum = 1U << 16;
constexpr std::uint32_t usage_any_type = 1U << 17;

std::map<std::string, const Class*, std::less<>> known_classes;

/// Keeps the names that Godot's descriptions point at, until it has copied them.
class Describer {
public:
    void* name(std::string_view text) { return kept_.emplace_back(Variant::name(text)).inside(); }

    GDExtensionPropertyInfo slot(std::string_view called, const Slot& slot,
                                 std::uint32_t usage = usage_default) {
        const bool typed_array = slot.member != Type::nil;
        const std::string hint = typed_array ? spelled(slot.each()) : "";
        if (slot.type == Type::nil) usage |= usage_any_type;
        if (slot.is_status()) usage |= usage_enum;
        return {number_of(slot.type),
                name(called),
                name(typed_array ? "" : slot.class_name),
                typed_array ? hint_array_type : 0,
                kept_.emplace_back(hint).inside(),
                usage};
    }

    std::vector<GDExtensionPropertyInfo> slots(const std::vector<Parameter>& parameters) {
        std::vector<GDExtensionPropertyInfo> all;
        all.reserve(parameters.size());
        for (const Parameter& each : parameters) all.push_back(slot(each.name, each.slot));
        return all;
    }

private:
    std::deque<Variant> kept_;
};

void call_with_variants(void* data, void* peer, const void* const* given, GDExtensionInt count,
                        void* answer, GDExtensionCallError* error) {
    const Method& method = *static_cast<const Method*>(data);
    const auto& parameters = method.parameters;
    if (count > std::ssize(parameters)) {
        *error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0,
                  static_cast<int>(parameters.size())};
        return;
    }
    if (count < std::ssize(parameters) && !parameters[count].usual) {
        const auto needed = std::ranges::count_if(parameters, [](auto& one) { return !one.usual; });
        *error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, static_cast<int>(needed)};
        return;
    }
    std::array<Variant, most_parameters> arguments;
    for (std::ptrdiff_t i = 0; i < std::ssize(parameters); ++i) {
        arguments.at(i) = i < count ? *static_cast<const Variant*>(given[i]) : *parameters[i].usual;
    }
    *static_cast<Variant*>(answer) =
        run_guarded(method, static_cast<Peer*>(peer), {arguments.data(), parameters.size()});
}

/// `out` holds a blank value of the type.
void store_answer(Variant answer, Type type, void* out) {
    if (type == Type::nil) {
        *static_cast<Variant*>(out) = std::move(answer);
    } else if (type == Type::object) {
        api.set_reference(out, answer.live_object());
    } else {
        const Interface::OfType& functions = functions_of(type);
        if (functions.destroy != nullptr) functions.destroy(out);
        functions.unwrap(out, &answer);
    }
}

void call_with_pointers(void* data, void* peer, const void* const* given, void* out) {
    const Method& method = *static_cast<const Method*>(data);
    const std::size_t count = method.parameters.size();
    std::array<Variant, most_parameters> arguments;
    for (std::size_t i = 0; i < count; ++i) {
        if (given[i] != nullptr)
            arguments.at(i) = Variant::of(method.parameters[i].slot.type, given[i]);
    }
    Variant answer = run_guarded(method, static_cast<Peer*>(peer), {arguments.data(), count});
    if (method.result && out != nullptr) store_answer(std::move(answer), method.result->type, out);
}

void* find_override(void* data, const void* name, std::uint32_t) {
    auto& methods = static_cast<Class*>(data)->methods;
    const auto found =
        std::ranges::find(methods, Variant::of(Type::name, name).text(), &Method::name);
    return found != methods.end() && found->kind == Method::Kind::override ? &*found : nullptr;
}

void finish_construction(GDExtensionObjectPtr object) {
    // Nothing counts the object yet, so a Variant of it would free it. This call needs none.
    constexpr GDExtensionInt signature_hash = 4023243586;
    const std::int64_t post_initialize = 0;
    const bool reversed = false;
    const std::array<const void*, 2> arguments{&post_initialize, &reversed};
    api.call_bound(api.method_bind(Variant::name("Object").inside(),
                                   Variant::name("notification").inside(), signature_hash),
                   object, arguments.data(), nullptr);
}

GDExtensionObjectPtr construct(const Class& made, std::unique_ptr<Peer> peer, bool finish) {
    static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
    GDExtensionObjectPtr object = api.new_object(Variant::name(made.parent).inside());
    peer->owner = object;
    peer->attached();
    api.set_binding(object, api.library, peer.get(), &no_callbacks);
    api.set_instance(object, Variant::name(made.name).inside(), peer.release());
    if (finish) finish_construction(object);
    return object;
}

std::uint32_t flags_of(Method::Kind kind) {
    if (kind == Method::Kind::function)
        return GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_STATIC;
    if (kind == Method::Kind::constant)
        return GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_CONST;
    return GDEXTENSION_METHOD_FLAG_NORMAL;
}

void add_method(const Class& owner, Method& method) {
    Describer describe;
    GDExtensionPropertyInfo result = describe.slot("", method.result.value_or(Slot{}));
    std::vector<GDExtensionPropertyInfo> parameters = describe.slots(method.parameters);
    std::vector<GDExtensionClassMethodArgumentMetadata> widths(parameters.size());
    std::vector<void*> defaults;
    for (Parameter& parameter : method.parameters) {
        if (parameter.usual) defaults.push_back(&*parameter.usual);
    }
    const GDExtensionClassMethodInfo info{
        .name = describe.name(method.name),
        .method_userdata = &method,
        .call_func = call_with_variants,
        .ptrcall_func = call_with_pointers,
        .method_flags = flags_of(method.kind),
        .has_return_value = method.result.has_value(),
        .return_value_info = &result,
        .return_value_metadata = GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE,
        .argument_count = static_cast<std::uint32_t>(parameters.size()),
        .arguments_info = parameters.data(),
        .arguments_metadata = widths.data(),
        .default_argument_count = static_cast<std::uint32_t>(defaults.size()),
        .default_arguments = defaults.data()};
    api.add_method(api.library, describe.name(owner.name), &info);
}

}  // namespace

std::string spelled(const Slot& slot) {
    if (slot.type == Type::object || slot.is_status()) return slot.class_name;
    return slot.type == Type::nil ? "Variant" : name_of(slot.type);
}

void add_class(Class& added) {
    GDExtensionClassCreationInfo5 info{};
    info.is_abstract = !added.create;
    info.is_exposed = !added.help.empty();
    info.class_userdata = &added;
    info.create_instance_func = [](void* data, GDExtensionBool finish) -> GDExtensionObjectPtr {
        const Class& made = *static_cast<const Class*>(data);
        return made.create ? construct(made, made.create(), finish != 0) : nullptr;
    };
    info.free_instance_func = [](void*, void* peer) { delete static_cast<Peer*>(peer); };
    info.get_virtual_call_data_func = find_override;
    info.call_virtual_with_data_func = [](void* peer, const void*, void* method,
                                          const void* const* given, void* out) {
        call_with_pointers(method, peer, given, out);
    };

    Describer describe;
    void* name = describe.name(added.name);
    api.add_class(api.library, name, describe.name(added.parent), &info);
    known_classes[added.name] = &added;
    for (Method& method : added.methods) {
        method.place = added.name + "." + method.name;
        if (method.kind != Method::Kind::override) add_method(added, method);
    }
    for (const Property& property : added.properties) {
        const GDExtensionPropertyInfo slot =
            describe.slot(property.name, property.slot, usage_storage);
        api.add_property(api.library, name, &slot, describe.name(property.setter),
                         describe.name(property.getter));
    }
    for (const Signal& signal : added.signals) {
        const auto parameters = describe.slots(signal.parameters);
        api.add_signal(api.library, name, describe.name(signal.name), parameters.data(),
                       std::ssize(parameters));
    }
}

void remove_class(const Class& removed) {
    api.remove_class(api.library, Variant::name(removed.name).inside());
    known_classes.erase(removed.name);
}

Variant make_object(std::string_view class_name, std::unique_ptr<Peer> peer) {
    const Class& made = *known_classes.at(std::string(class_name));
    return Variant::object(construct(made, std::move(peer), true));
}

Peer* peer_in(const Variant& value) {
    GDExtensionObjectPtr object = value.live_object();
    return object != nullptr ? static_cast<Peer*>(api.binding(object, api.library, nullptr))
                             : nullptr;
}

}  // namespace edgewise::godot
