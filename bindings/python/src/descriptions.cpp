// What C++ says of each record, which the tests hold the package's typed declarations to.
#include "edgewise/gen/generate.hpp"
#include "edgewise/map/scenery.hpp"
#include "edgewise/plan/print.hpp"
#include "module.hpp"

namespace edgewise::python {
namespace {

/// Of an enum, or of a list or optional of them.
template <class Field>
constexpr detail::Names spellings_in() {
    if constexpr (is_a<Field, std::optional> || is_a<Field, std::vector>) {
        return spellings_in<typename Field::value_type>();
    } else {
        return detail::spellings<Field>;
    }
}

/// Its name, its defaults, and the spellings of each field that is an enum.
template <class T>
auto described(std::string name) {
    T usual{};
    std::map<std::string, std::vector<std::string>> choices;
    for_each_member(usual, [&]<class Field>(std::string_view field, const Field&) {
        constexpr detail::Names names = spellings_in<Field>();
        if (!names.empty()) choices[std::string(field)].assign(names.begin(), names.end());
    });
    return std::tuple{std::move(name), std::move(usual), std::move(choices)};
}

}  // namespace

void add_descriptions(Module& module) {
    module.quick("descriptions", [] {
        return std::tuple{described<Mark>("Mark"),
                          described<Item>("Item"),
                          described<Link>("Link"),
                          described<Button>("Button"),
                          described<Contents>("Contents"),
                          described<Zone>("Zone"),
                          described<Vault>("Vault"),
                          described<Light>("Light"),
                          described<CarriedLight>("CarriedLight"),
                          described<Stance>("Stance"),
                          described<MapLabel>("MapLabel"),
                          described<RoomShape>("RoomShape"),
                          described<Entity>("Entity"),
                          described<RoomDetails>("RoomDetails"),
                          described<LevelDetails>("LevelDetails"),
                          described<Dungeon>("Dungeon"),
                          described<MoveRules>("MoveRules"),
                          described<GenerateOptions>("GenerateOptions"),
                          described<ImportOptions>("ImportOptions"),
                          described<PrintOptions>("PrintOptions"),
                          described<ExportOptions>("ExportOptions"),
                          described<game::Command>("Command"),
                          described<game::GameOptions>("GameOptions")};
    });
}

}  // namespace edgewise::python
