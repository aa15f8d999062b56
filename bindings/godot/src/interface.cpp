#include "interface.hpp"

#include <string>

#include "variant.hpp"

namespace edgewise::godot {

Interface api;

void load_interface(GDExtensionInterfaceGetProcAddress lookup, GDExtensionClassLibraryPtr library) {
    api = {.lookup = lookup, .library = library};

    const GDExtensionInterfaceGetVariantFromTypeConstructor wrapper =
        api.find("get_variant_from_type_constructor");
    const GDExtensionInterfaceGetVariantToTypeConstructor unwrapper =
        api.find("get_variant_to_type_constructor");
    const GDExtensionInterfaceGetVariantGetInternalPtrFunc opener =
        api.find("variant_get_ptr_internal_getter");
    const GDExtensionInterfaceVariantGetPtrDestructor destructor =
        api.find("variant_get_ptr_destructor");
    for (std::size_t number = 1; number < api.types.size(); ++number) {
        const auto type = static_cast<GDExtensionVariantType>(number);
        api.types[number] = {wrapper(type), unwrapper(type), opener(type), destructor(type)};
    }

    for (const auto& [type, name] : {std::pair{Type::bytes, "byte"},
                                     {Type::int32s, "int32"},
                                     {Type::int64s, "int64"},
                                     {Type::float32s, "float32"},
                                     {Type::float64s, "float64"},
                                     {Type::vector2s, "vector2"},
                                     {Type::vector3s, "vector3"},
                                     {Type::colors, "color"}}) {
        const std::string function = std::string("packed_") + name + "_array_operator_index";
        Interface::OfType& packed = api.types[static_cast<std::size_t>(type)];
        packed.member = api.find(function.c_str());
        packed.read_member = api.find((function + "_const").c_str());
    }
}

}  // namespace edgewise::godot
