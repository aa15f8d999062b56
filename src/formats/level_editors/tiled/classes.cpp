#include "formats/level_editors/tiled/classes.hpp"

#include <fmt/core.h>

#include "edgewise/store/detail/json.hpp"
#include "formats/level_editors/tiled/fields.hpp"
#include "formats/level_editors/tiled/loader.hpp"

namespace edgewise::formats::tiled {
namespace {

constexpr int folders_searched_above = 3;
/// Classes may hold each other, so a small project could ask for any number.
constexpr std::int64_t most_defaults = 2'000'000;

std::vector<std::filesystem::path> projects_near(const Resolver& files,
                                                 const std::filesystem::path& map) {
    std::filesystem::path folder = map.parent_path() / ".";
    for (int up = 0; up <= folders_searched_above; ++up, folder /= "..") {
        std::vector<std::filesystem::path> found = files.list(folder.lexically_normal());
        std::erase_if(found, [](const auto& file) { return file.extension() != ".tiled-project"; });
        if (!found.empty()) return found;
    }
    return {};
}

std::int64_t values_in(const Value& value) {
    std::int64_t count = 1;
    if (const auto* text = value.get<std::string>()) count += std::ssize(*text) / 64;
    if (const auto* list = value.get<Value::List>()) {
        for (const Value& each : *list) count += values_in(each);
    } else if (const auto* members = value.get<Props>()) {
        for (const Property& each : *members) count += values_in(each.name) + values_in(each.value);
    }
    return count;
}

}  // namespace

void inherit(Props& own, const Props& inherited) {
    for (const auto& [name, value] : inherited) {
        const Value* held = own.find(name);
        if (held == nullptr) {
            own.set(name, value);
        } else if (held->get<Props>() != nullptr && value.get<Props>() != nullptr) {
            Props members = *held->get<Props>();
            inherit(members, *value.get<Props>());
            own.set(name, std::move(members));
        }
    }
}

Classes::Classes(Resolver& files, const std::filesystem::path& map, const std::string& named,
                 Remarks& remarks) {
    if (!named.empty()) {
        read_project(files, beside({}, named));
        return;
    }
    const std::vector<std::filesystem::path> projects = projects_near(files, map);
    if (projects.empty()) {
        unanswered_ = &remarks;
        return;
    }
    if (projects.size() > 1) {
        remarks.add(
            fmt::format("several Tiled projects lie near the map, and {} was used; the option "
                        "\"project\" names another",
                        utf8(projects[0])));
    }
    // Nobody asked for this file, so a fault in it does not stop the map.
    const Result<bool> read = detail::catch_refusal([&] {
        read_project(files, projects[0]);
        return true;
    });
    if (!read) remarks.add(to_string(read.error()) + "; its classes' defaults were left out");
}

void Classes::read_project(Resolver& files, const std::filesystem::path& file) {
    within_file(file, [&] {
        const Value document = or_refuse(files.read(file).and_then(detail::parse_json));
        detail::JsonFields project{detail::JsonNode(document)};
        for (const detail::JsonNode& node : project.list("propertyTypes")) {
            detail::JsonFields type(node);
            for (const detail::JsonNode& each : type.list("members")) {
                members_[type.text("name")].push_back(
                    {property_from_json(each), detail::JsonFields(each).text("propertyType")});
            }
        }
        // Before Tiled 1.9, the classes of objects had a file of their own.
        const std::string older = project.text("objectTypesFile");
        if (!older.ends_with(".xml") || !files.has_file(beside(file, older))) return true;
        const Element types = from_xml(or_refuse(files.read(beside(file, older))));
        for (const Element& type : types.children) {
            for (const Element& each : type.children) {
                members_[type.text("name")].push_back(
                    {{each.text("name"), typed(each.text("default"), each.text("type"))}, ""});
            }
        }
        return true;
    });
}

void Classes::complete(Props& own, std::string_view type) {
    add_defaults(own, type, 0);
}

Props Classes::properties_of(const Element& element) {
    Props properties = element.properties;
    for (const auto& [name, type] : element.property_classes) {
        const Value* held = properties.find(name);
        if (held == nullptr || held->get<Props>() == nullptr) continue;
        if (unanswered_ != nullptr) {
            unanswered_->add(
                "no Tiled project lies near the map, so classes lack their defaults; "
                "the option \"project\" names one",
                type);
        }
        Props members = *held->get<Props>();
        complete(members, type);
        properties.set(name, std::move(members));
    }
    return properties;
}

void Classes::add_defaults(Props& own, std::string_view type, int depth) {
    const auto found = members_.find(type);
    if (type.empty() || found == members_.end()) return;
    if (depth > limits::nesting / 2) {
        refuse_with(
            {Error::Kind::limit,
             fmt::format("the project's class \"{}\" holds itself, or is nested too deep", type)});
    }
    std::vector<Property> defaults;
    for (const Member& member : found->second) {
        given_ += values_in(member.property.name) + values_in(member.property.value);
        if (given_ > most_defaults) {
            refuse_with(
                {Error::Kind::limit,
                 fmt::format("the project's classes give more than the limit of {} default values",
                             most_defaults)});
        }
        defaults.push_back(member.property);
        if (const auto* set = member.property.value.get<Props>()) {
            Props members = *set;
            add_defaults(members, member.type, depth + 1);
            defaults.back().value = std::move(members);
        }
    }
    inherit(own, Props(std::move(defaults)));
}

}  // namespace edgewise::formats::tiled
