#include <fmt/format.h>
#include <fmt/ranges.h>

#include "script/records.hpp"

namespace edgewise::script {

bool is_spelling_of(std::string_view key, std::string_view name) {
    if (key == name) return true;
    std::size_t at = 0;
    for (std::size_t i = 0; i < name.size(); ++i, ++at) {
        char wanted = name[i];
        if (wanted == '_' && i + 1 < name.size()) wanted = static_cast<char>(name[++i] - 'a' + 'A');
        if (at == key.size() || key[at] != wanted) return false;
    }
    return at == key.size();
}

Keys::Keys(const Datum& given) {
    if (given.is_null()) return;
    const Map* map = given.get<Map>();
    if (map == nullptr) refuse_type("a dictionary of options", given);
    entries_ = *map;
    left_ = entries_.size();
    taken_.resize(left_);
}

const Datum* Keys::take(std::string_view name) {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (taken_[i] || !is_spelling_of(entries_[i].first, name)) continue;
        taken_[i] = true;
        --left_;
        return &entries_[i].second;
    }
    return nullptr;
}

void Keys::refuse_rest(std::vector<std::string_view> known) const {
    std::size_t first = 0;
    while (taken_[first]) ++first;
    std::ranges::sort(known);
    known.erase(std::ranges::unique(known).begin(), known.end());
    refuse(fmt::format("\"{}\" is not one of {}", entries_[first].first, fmt::join(known, ", ")));
}

}  // namespace edgewise::script
