#pragma once

#include "edgewise/check/check.hpp"
#include "edgewise/codecs/tiles.hpp"
#include "edgewise/edit/editor.hpp"
#include "edgewise/map/detail/room_numbers.hpp"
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
    PlanStyle style{};
    std::string style_source = "plan";  ///< Its name, or its file.
};

/// A row of the inspector that should get the keyboard.
struct Typing {
    std::string label;
    bool replaces = false;  ///< Its text only holds the place, so typing starts it afresh.
};

/// All that one window works on.
class Workspace {
public:
    /// The host draws plans and reads biome files.
    explicit Workspace(const Host& given) : host(given) { editor.keep_room_numbers(); }

    Host host;
    FrontEnd front_end;
    edit::Editor editor;
    /// The files that the dungeon was read from or saved to. Writing over one keeps a backup.
    std::vector<std::filesystem::path> sources;
    ViewOptions view;
    Viewport viewport;
    CheckOptions checking;
    std::vector<Place> problems;   ///< Ringed on the canvas.
    std::optional<Typing> typing;  ///< For the front end to act on, and then clear.
    Generating generating;
    Probe probe;
    SheetCache sheets;

    /// What the last import approximated or dropped.
    const Warnings& warnings() const { return warnings_; }
    /// Those, and any trouble with the shown level's pictures, for the Problems panel.
    Warnings remarks();
    Version version() const { return {files_, editor.document().state()}; }
    /// Names the shown level as it is now.
    using Moment = std::pair<Version, int>;
    Moment moment() const { return {version(), editor.level_index()}; }
    bool has_unsaved_work() const { return saved_ != editor.document().state(); }
    /// A new dungeon that nobody has drawn on yet.
    bool is_blank() const;
    /// Shows the level as a plan in a built-in style, or one from a file.
    [[nodiscard]] Status use_style(std::string_view source);
    const Biome& biome() const { return view.biome ? *view.biome : biome_of(editor.level()); }

    /// The number that plans and the checker give a room of the shown level; empty if it has none.
    std::string room_number(RoomId id) const { return numbers_ ? numbers_->label(id) : ""; }
    /// Numbering walks the whole level, so tidy() leaves a large one to the front end. That should
    /// number a snapshot on another thread, and hand the result back with the moment it was taken.
    bool awaits_room_numbers() const { return numbered_ != moment(); }
    void take_room_numbers(Moment taken, detail::RoomNumbers numbers);

    /// A copy of the dungeon as it is now, for another thread. Those who ask share one.
    std::shared_ptr<const Dungeon> snapshot();

    void start_anew();
    void open(Import map);
    void mark_saved() { saved_ = editor.document().state(); }
    void mark_unsaved() { saved_.reset(); }

    /// Ends a gesture. After one that leaves a note or a label, the keyboard goes to its text.
    [[nodiscard]] Status release(Point place);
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
    void follow_room_numbers();

    Warnings warnings_;
    std::optional<detail::RoomNumbers> numbers_;
    std::optional<Moment> numbered_;
    std::weak_ptr<const Dungeon> snapshot_;
    Version snapshot_version_;
    int files_ = 0;
    int level_in_view_ = 0;
    bool is_new_ = true;
    std::optional<std::uint64_t> saved_ = 0;
};

}  // namespace edgewise::workspace
