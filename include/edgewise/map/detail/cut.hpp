#pragma once

#include "edgewise/map/art_layers.hpp"
#include "edgewise/map/layout.hpp"

namespace edgewise::detail {

/// Floor that is cut out of a level, and the tiles round it that would show where it was.
struct Cut {
    /// All floor goes but `stays` and `rock_floor`. The latter is the rock of a battle map, which
    /// is floor only in name.
    Cut(const Layout& layout, TileMask stays, const TileMask& rock_floor = {});

    /// Whether some of the area is covered, and none of it is kept floor.
    bool hides(Rect area) const { return covered.overlaps(area) && !kept.overlaps(area); }

    TileMask kept;
    TileMask gone;
    TileMask covered;  ///< What is gone and the tiles round it, but for those round kept floor.
    TileMask rock;     ///< The tiles just beyond those, from which to fill them.
};

/// The tiles that are within `margin` of a member, diagonally too.
TileMask grown(const TileMask& tiles, int margin);
/// The tiles that reach into a box, by more than the error of a drawing made by hand. A point on
/// a grid line gives those on both sides.
Rect tiles_in_box(Point from, Point to);
Rect tiles_under(const ArtStamp& stamp, const ArtLayer& layer);

/// Gives the covered tiles of each layer the sprite that is commonest on the rock round them, and
/// drops the stamps that the cut hides. Patches are cut anew, so the old ones leave no outline.
void cover_art(ArtLayers& art, const Cut& cut);

}  // namespace edgewise::detail
