#pragma once

#include "formats/level_editors/gridmonger/file.hpp"

namespace edgewise::formats::gridmonger {

struct WallMeaning {
    Mark mark{};
    std::string_view approximated{};  ///< What to tell the user; empty if the mark says it all.
};

WallMeaning meaning_of_wall(int code, Side side);

/// The mark for a door or archway that fills a cell, and is crossed towards `way`.
std::optional<Mark> mark_of_floor(Floor floor, Dir way);

/// "hidden pit", as the editor calls it.
std::string name_of(Floor floor);

/// Nothing for a floor at which no link starts or ends.
std::optional<LinkKind> link_kind_of(Floor floor);

}  // namespace edgewise::formats::gridmonger
