#pragma once

#include "edgewise/check/check.hpp"
#include "edgewise/codecs/tiles.hpp"
#include "edgewise/edit/editor.hpp"
#include "edgewise/output/request.hpp"
#include "edgewise/workspace/detail/front_end.hpp"
#include "edgewise/workspace/detail/generating.hpp"
#include "edgewise/workspace/detail/probe.hpp"
#include "edgewise/workspace/detail/viewport.hpp"

/// A level editor as data: its commands, its forms and what its canvas shows. It touches no file
/// and no window. A front end shows that data, and passes on the pointer and keys.
namespace edgewise::workspace {

/// How the level is shown. None of it is saved with the dungeon.
struct ViewOptions {
    bool tiles = false;   ///< Game art rather than the plan.
    bool picture = true;  ///< The level's backdrop and art layers.
    bool grid = true;
    bool labels = true;
    std::shared_ptr<const Biome> biome{};  ///< From a file, in place of the level's own.
    std::string biome_file{};
};

/// All that one window works on.
class Workspace {
public:
    /// The host draws plans and reads biome files.
    explicit Workspace(const Host& given) : host(given) {}

    Host host;
    FrontEnd front_end;
    edit::Editor editor;
    ViewOptions view;
    Viewport viewport;
    CheckOptions checking;
    std::vector<Place> problems;  ///< Ringed on the canvas.
    Generating generating;
    Probe probe;
    SheetCache sheets;

    /// What the last import approximated or dropped.
    const Warnings& warnings() const { return warnings_; }
    /// Those, and any trouble with the shown level's pictures, for the Problems panel.
    Warnings remarks();
    Version version() const { return {files_, editor.document().state()}; }
    bool has_unsaved_work() const { return saved_ != editor.document().state(); }
    /// A new dungeon that nobody has drawn on yet.
    bool is_blank() const;
    const Biome& biome() const { return view.biome ? *view.biome : biome_of(editor.level()); }

    /// A copy of the dungeon as it is now, for another thread. Those who ask share one.
    std::shared_ptr<const Dungeon> snapshot();

    void start_anew();
    void open(Import map);
    /// Opens an autosave, as unsaved work.
    void recover(Dungeon dungeon);
    void mark_saved() { saved_ = editor.document().state(); }

    /// Shows the whole level.
    void fit();
    /// About the pointer, or else the middle.
    void zoom(int steps);
    /// Shows a place and inspects it.
    void go_to(Place place);
    /// For the arrow keys: moves the selection, or else the view.
    [[nodiscard]] Status nudge(Tile direction);

    /// Call after each thing that the user does. It forgets choices that an edit has left without
    /// meaning, and brings a newly shown level into view.
    void tidy();

private:
    Warnings warnings_;
    std::weak_ptr<const Dungeon> snapshot_;
    Version snapshot_version_;
    int files_ = 0;
    int level_in_view_ = 0;
    bool is_new_ = true;
    std::optional<std::uint64_t> saved_ = 0;
};

}  // namespace edgewise::workspace
