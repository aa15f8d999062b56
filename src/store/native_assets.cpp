#include <numeric>

#include <fmt/core.h>

#include "edgewise/map/assets.hpp"
#include "edgewise/store/detail/base64.hpp"
#include "store/native_looks.hpp"

namespace edgewise::store {
namespace {

Asset read_asset(const detail::RecordReader& reader, detail::JsonFields& fields) {
    const detail::JsonNode data = fields.required("data");
    Result<std::string> bytes = detail::from_base64(data.text());
    if (!bytes) data.refuse(bytes.error().message, bytes.error().kind);
    if (bytes->empty()) data.refuse("the picture is empty");
    Asset asset{std::make_shared<const std::string>(std::move(*bytes))};
    if (fields.optional("tile")) {
        reader.read_fields(fields, asset.grid.emplace());
        fields.node().require(asset.grid->validate());
    }
    reader.read_rest(fields, asset);
    return asset;
}

/// Every level, unless some are named.
std::vector<int> read_owners(detail::JsonFields& fields, int level_count) {
    std::vector<int> owners;
    if (const auto named = fields.optional("levels")) {
        for (const auto& index : named->list()) owners.push_back(index.whole(0, level_count - 1));
        if (owners.empty()) named->refuse("no level has this picture, so it would be lost");
    } else {
        owners.resize(level_count);
        std::iota(owners.begin(), owners.end(), 0);
    }
    return owners;
}

}  // namespace

void read_assets(const detail::RecordReader& reader, detail::JsonFields& file, Dungeon& dungeon) {
    std::vector<Assets> by_level(dungeon.levels.size());
    for (const detail::JsonNode& node : file.list("assets")) {
        detail::JsonFields fields(node);
        const std::string name = fields.required("name").text();
        const std::vector<int> owners = read_owners(fields, static_cast<int>(by_level.size()));
        const Asset asset = read_asset(reader, fields);
        for (const int owner : owners) {
            if (by_level[owner].by_name.emplace(name, asset).second) continue;
            node.refuse(fmt::format("level {} has two pictures named \"{}\"", owner, name));
        }
    }
    for (std::size_t index = 0; index < by_level.size(); ++index) {
        if (by_level[index].by_name.empty()) continue;
        file.required("assets").require(
            dungeon.levels[index].set_assets(std::move(by_level[index])));
    }
}

void write_assets(detail::RecordWriter& out, const Dungeon& dungeon) {
    struct Shared {
        const Asset* asset;
        std::vector<int> owners{};
    };
    std::map<std::string_view, std::vector<Shared>> by_name;
    for (int index = 0; dungeon.has_level(index); ++index) {
        for (const auto& [name, asset] : dungeon.levels[index].assets().by_name) {
            std::vector<Shared>& versions = by_name[name];
            auto same =
                std::ranges::find(versions, asset, [](const Shared& each) { return *each.asset; });
            if (same == versions.end()) same = versions.insert(same, {&asset});
            same->owners.push_back(index);
        }
    }
    if (by_name.empty()) return;

    detail::JsonWriter& json = out.json;
    json.key("assets").open_list(detail::JsonWriter::Shape::tall);
    for (const auto& [name, versions] : by_name) {
        for (const auto& [asset, owners] : versions) {
            json.open_object().field("name", name);
            if (owners.size() != dungeon.levels.size()) json.field("levels", owners);
            if (asset->grid) out.members(*asset->grid);
            out.members(*asset);
            json.field("data", detail::to_base64(*asset->bytes)).close();
        }
    }
    json.close();
}

}  // namespace edgewise::store
