#pragma once

#include <array>

#include <gdextension_interface.h>

/// The functions of Godot's C interface that we use, found by name when the library is loaded.
namespace edgewise::godot {

/// Asks Godot for a function, and converts to the type of whatever it is stored in.
struct Found {
    GDExtensionInterfaceFunctionPtr address;

    template <class Function>
    operator Function*() const {
        return reinterpret_cast<Function*>(address);
    }
};

struct Interface {
    GDExtensionInterfaceGetProcAddress lookup = nullptr;
    GDExtensionClassLibraryPtr library = nullptr;

    Found find(const char* name) const { return {lookup != nullptr ? lookup(name) : nullptr}; }

    GDExtensionInterfacePrintError print_error = find("print_error");
    GDExtensionInterfacePrintWarning print_warning = find("print_warning");

    GDExtensionInterfaceVariantNewCopy copy = find("variant_new_copy");
    GDExtensionInterfaceVariantDestroy destroy = find("variant_destroy");
    GDExtensionInterfaceVariantConstruct construct = find("variant_construct");
    GDExtensionInterfaceVariantCall call = find("variant_call");
    GDExtensionInterfaceVariantGetType type_of = find("variant_get_type");
    GDExtensionInterfaceVariantGetTypeName type_name = find("variant_get_type_name");
    GDExtensionInterfaceVariantGetObjectInstanceId id_in = find("variant_get_object_instance_id");

    GDExtensionInterfaceStringNewWithUtf8CharsAndLen2 new_string =
        find("string_new_with_utf8_chars_and_len2");
    GDExtensionInterfaceStringNameNewWithUtf8CharsAndLen new_name =
        find("string_name_new_with_utf8_chars_and_len");
    GDExtensionInterfaceStringToUtf8Chars to_utf8 = find("string_to_utf8_chars");
    GDExtensionInterfaceArrayOperatorIndex array_at = find("array_operator_index");
    GDExtensionInterfaceArrayOperatorIndexConst array_read = find("array_operator_index_const");
    GDExtensionInterfaceArraySetTyped set_typed = find("array_set_typed");
    GDExtensionInterfaceDictionaryOperatorIndex dictionary_at = find("dictionary_operator_index");

    GDExtensionInterfaceGlobalGetSingleton singleton = find("global_get_singleton");
    GDExtensionInterfaceClassdbConstructObject2 new_object = find("classdb_construct_object2");
    GDExtensionInterfaceObjectSetInstance set_instance = find("object_set_instance");
    GDExtensionInterfaceObjectGetInstanceBinding binding = find("object_get_instance_binding");
    GDExtensionInterfaceObjectSetInstanceBinding set_binding = find("object_set_instance_binding");
    GDExtensionInterfaceObjectGetInstanceId id_of = find("object_get_instance_id");
    GDExtensionInterfaceObjectGetInstanceFromId object_of = find("object_get_instance_from_id");
    GDExtensionInterfaceRefSetObject set_reference = find("ref_set_object");
    GDExtensionInterfaceClassdbGetMethodBind method_bind = find("classdb_get_method_bind");
    GDExtensionInterfaceObjectMethodBindPtrcall call_bound = find("object_method_bind_ptrcall");

    GDExtensionInterfaceClassdbRegisterExtensionClass5 add_class =
        find("classdb_register_extension_class5");
    GDExtensionInterfaceClassdbRegisterExtensionClassMethod add_method =
        find("classdb_register_extension_class_method");
    GDExtensionInterfaceClassdbRegisterExtensionClassProperty add_property =
        find("classdb_register_extension_class_property");
    GDExtensionInterfaceClassdbRegisterExtensionClassSignal add_signal =
        find("classdb_register_extension_class_signal");
    GDExtensionInterfaceClassdbUnregisterExtensionClass remove_class =
        find("classdb_unregister_extension_class");
    GDExtensionInterfaceEditorAddPlugin add_plugin = find("editor_add_plugin");
    GDExtensionInterfaceEditorRemovePlugin remove_plugin = find("editor_remove_plugin");

    /// What Godot can do with one of its types. A function is null where there is nothing to do.
    struct OfType {
        GDExtensionVariantFromTypeConstructorFunc wrap = nullptr;
        GDExtensionTypeFromVariantConstructorFunc unwrap = nullptr;
        GDExtensionVariantGetInternalPtrFunc inside = nullptr;
        GDExtensionPtrDestructor destroy = nullptr;
        /// For a packed array, the address of a member: to change it, and only to read it.
        void* (*member)(void*, GDExtensionInt) = nullptr;
        const void* (*read_member)(const void*, GDExtensionInt) = nullptr;
    };
    std::array<OfType, GDEXTENSION_VARIANT_TYPE_VARIANT_MAX> types{};
};

/// Filled once by load_interface(), before anything else runs.
extern Interface api;

void load_interface(GDExtensionInterfaceGetProcAddress lookup, GDExtensionClassLibraryPtr library);

}  // namespace edgewise::godot
