#include "formats/level_editors/remarks.hpp"

#include <fmt/core.h>

namespace edgewise::formats {

void Remarks::add(std::string_view what, std::string example) {
    if (const auto same = std::ranges::find(remarks_, what, &Remark::what);
        same != remarks_.end()) {
        ++same->count;
    } else {
        remarks_.push_back({std::string(what), std::move(example), 1});
    }
}

void Remarks::report(Warnings& warnings) const {
    for (const auto& [what, example, count] : remarks_) {
        std::string sentence = what;
        if (!example.empty()) sentence += fmt::format(": {}", example);
        if (!example.empty() && count > 1) sentence += fmt::format(" and {} more", count - 1);
        warnings.push_back(std::move(sentence));
    }
}

}  // namespace edgewise::formats
