#include "map/change.hpp"

namespace edgewise {

void Level::set_prop(std::string name, std::optional<Value> value) {
    // Only an edit that may be taken back needs the details as they were.
    const auto before = recording() ? detail::snapshot(&details_) : nullptr;
    if (value) {
        details_.props.set(std::move(name), *std::move(value));
    } else {
        details_.props.erase(name);
    }
    touch(ChangeKind::details, layout_.bounds());
    if (!before) return;
    note(
        {detail::ReplaceAt<std::monostate, LevelDetails>{{}, before, detail::snapshot(&details_)}});
}

}  // namespace edgewise
