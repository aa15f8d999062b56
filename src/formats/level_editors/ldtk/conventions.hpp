#pragma once

#include "edgewise/formats/import_options.hpp"
#include "formats/level_editors/ldtk/project.hpp"
#include "formats/level_editors/remarks.hpp"

namespace edgewise::formats::ldtk {

/// Which parts of a project are walls, floor and doors: LDtk itself does not say.
class Conventions {
public:
    enum class Use : std::uint8_t { other, wall, floor };
    /// Stands for the value of any tile of a Tiles layer.
    static constexpr int any_tile = -1;

    /// Refuses options that name nothing in the project.
    Conventions(const Definitions& definitions, const LdtkOptions& options, Remarks& remarks);

    Use use_of(const LayerKind& layer, int value) const;
    /// Whether only what is named is floor, and not all that is no wall.
    bool names_floor() const { return !options_.floors.empty(); }
    /// In pixels.
    int tile_size() const { return tile_size_; }

    bool is_door(std::string_view entity) const;
    /// Whether the user named the doors, so that they are doors wherever they stand.
    bool names_doors() const { return !options_.doors.empty(); }

private:
    template <class Wanted>
    bool assign(Use use, Wanted wanted);
    void assign_named(Use use, const std::vector<std::string>& names);
    void assign_usual_walls();
    std::string choices() const;

    const Definitions& definitions_;
    const LdtkOptions& options_;
    std::map<const LayerKind*, std::map<int, Use>> uses_;
    int tile_size_ = 0;
};

}  // namespace edgewise::formats::ldtk
