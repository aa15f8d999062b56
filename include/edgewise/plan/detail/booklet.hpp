#pragma once

#include "edgewise/map/dungeon.hpp"
#include "edgewise/plan/detail/back_end.hpp"
#include "edgewise/plan/key.hpp"

namespace edgewise::plan {

/// A whole dungeon to read, before it is set as PDF or Markdown.
struct Booklet {
    struct Section {
        std::string heading;
        std::string text;
    };
    struct Chapter {
        const Level* level;
        std::string title;
        std::vector<KeyEntry> key{};
    };

    std::string title;
    std::vector<Section> opening{};
    std::vector<Chapter> chapters{};
};

/// It refers to the dungeon. Without `with_key` it has only titles and maps.
Booklet booklet_of(const Dungeon& dungeon, bool with_key);

[[nodiscard]] Result<std::string> print_booklet(const Booklet& booklet, const PlanOptions& look,
                                                Paper paper, const detail::PlanBackEnd& back_end);

/// `pictures` has the file name of each chapter's map.
std::string write_markdown(const Booklet& booklet, std::span<const std::string> pictures);

}  // namespace edgewise::plan
