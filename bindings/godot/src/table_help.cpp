#include "table_help.hpp"

#include <fmt/format.h>

#include "shape.hpp"

namespace edgewise::godot {
namespace {

using Kind = script::Type::Kind;

/// The table writes code in backticks.
std::string as_bbcode(std::string_view text) {
    std::string out;
    bool in_code = false;
    for (const char letter : text) {
        if (letter == '`') {
            out += std::exchange(in_code, !in_code) ? "[/code]" : "[code]";
        } else if (letter == '[' && !in_code) {
            out += "[lb]";
        } else {
            out += letter;
        }
    }
    return out;
}

std::string in_words(const script::Type& type) {
    std::vector<std::string> choices;
    if (type.kind == Kind::choice) {
        for (const auto name : type.choices)
            choices.push_back(fmt::format("[code]\"{}\"[/code]", name));
    } else if (type.kind == Kind::either) {
        for (const script::Member& member : type.members) choices.push_back(in_words(member.type));
    } else if (type.kind == Kind::edge) {
        choices.emplace_back("an edge, as an [Array] of the two tiles beside it");
    } else if (type.kind == Kind::tiles) {
        choices.emplace_back("[Array] of [Vector2i]");
    } else if (const Slot slot = Shape(type).slot;
               slot.type == Type::array || type.kind == Kind::map) {
        choices.push_back(
            fmt::format("[{}] of {}", name_of(slot.type), in_words(type.members.at(0).type)));
    } else {
        choices.push_back(fmt::format("[{}]", spelled(slot)));
    }
    if (type.nullable) choices.emplace_back("[code]null[/code]");
    return fmt::format("{}", fmt::join(choices, " or "));
}

/// A line for each key of a record, or of the records in a list.
std::string keys_of(const script::Type& type, const std::string& path = {}) {
    if (type.kind == Kind::list) return keys_of(type.members.at(0).type, path);
    if (type.kind != Kind::record) return {};
    std::string lines;
    for (const script::Member& member : type.members) {
        const std::string name = path + std::string(member.name);
        lines += fmt::format("[br]• [code]{}[/code]: {}.", name, in_words(member.type));
        if (!member.help.empty()) lines += fmt::format(" {}.", as_bbcode(member.help));
        lines += keys_of(member.type, name + ".");
    }
    return lines;
}

bool needs_words(const script::Type& type) {
    if (type.kind == Kind::list) return needs_words(type.members.at(0).type);
    return type.nullable || type.kind == Kind::edge || type.kind == Kind::choice ||
           type.kind == Kind::either || type.kind == Kind::record || type.kind == Kind::map;
}

}  // namespace

std::string help_of(std::string_view summary, const script::Signature& signature) {
    std::string help = as_bbcode(summary);
    for (const auto& parameter : signature.parameters) {
        if (!needs_words(parameter.type)) continue;
        help += fmt::format("\n[param {}]: {}.{}", parameter.name, in_words(parameter.type),
                            keys_of(parameter.type));
    }
    if (needs_words(signature.result)) {
        help +=
            fmt::format("\nReturns {}.{}", in_words(signature.result), keys_of(signature.result));
    }
    return help;
}

}  // namespace edgewise::godot
