#pragma once

#include "edgewise/edit/clip.hpp"
#include "edgewise/edit/document.hpp"
#include "edgewise/edit/tools.hpp"

namespace edgewise::edit {

struct Intent;

/// An editor without its window. A front end passes on the pointer, in tiles, and draws the level
/// and preview(). Each gesture is one undo step, made when it ends; one that is refused returns
/// the reason and changes nothing.
class Editor {
public:
    explicit Editor(Dungeon dungeon = {}) : document_(std::move(dungeon)) {}

    Brush brush;

    const Document& document() const { return document_; }
    const Dungeon& dungeon() const { return document_.dungeon(); }
    void keep_room_numbers() { document_.keep_room_numbers(); }
    const Level& level() const { return dungeon().levels[level_]; }
    int level_index() const { return level_; }
    /// The first end of a link stays chosen, so that the second can be on this level.
    void show_level(int index);

    Tool tool() const { return tool_; }
    void use(Tool tool);
    /// The room last painted or picked.
    std::optional<RoomId> current_room() const;
    const std::optional<Pick>& picked() const { return picked_; }
    void pick(std::optional<Pick> pick);

    // Gestures.

    void point_at(std::optional<Point> point);
    const std::optional<Point>& pointer() const { return pointer_; }
    /// Pressing one button while the other is down cancels the gesture.
    void press(Point point, Press button = Press::put);
    [[nodiscard]] Status release(Point point);
    /// Drops the gesture, the first end or the paste under way; failing those, the selection.
    void cancel();
    /// Whether a button is down, or a first end, a polygon or a paste waits for a click.
    bool busy() const { return held_ || first_end_ || pasting_ || !corners_.empty(); }
    /// Those of the polygon that is being drawn. Undo takes them back one by one.
    const std::vector<Point>& corners() const { return corners_; }
    Preview preview() const;

    // The selection.

    /// Empty when nothing is selected.
    Rect selection() const { return selection_; }
    /// Grows the area so that it cuts no entity in two.
    void select(Rect area);
    [[nodiscard]] Result<Clip> copy() const;
    [[nodiscard]] Result<Clip> cut();
    /// The clip follows the pointer until a click puts it down.
    void begin_paste(Clip clip);
    const std::optional<Clip>& pasting() const { return pasting_; }
    /// Erases the selection; failing that, the picked edge or entity.
    [[nodiscard]] Status erase_selection();
    [[nodiscard]] Status move_selection(Tile by);
    /// Turns the clip being pasted; failing that, the selection; failing that, furniture: the piece
    /// that the furniture tool points at or would put down, or the piece that is picked.
    [[nodiscard]] Status turn(Turn turn);
    bool can_turn() const;

    // Other changes, and history. Each drops a gesture that is under way.

    [[nodiscard]] Status change(std::string label,
                                const std::function<Status(Transaction&)>& changes);
    /// The same for the level that is shown.
    [[nodiscard]] Status edit(std::string label, const std::function<Status(Level&)>& edits);
    void undo();
    void redo();

private:
    struct Held {
        Point from;
        Press button;
        bool dragged = false;
    };
    struct FirstEnd {
        int level;
        Point at;
    };

    Intent intent_at(Point point) const;
    void drop_gesture();
    std::optional<EntityId> furniture_to_turn() const;
    Status relocate_selection(std::string label, const Placement& placement);
    void settle(std::optional<int> level);

    Document document_;
    int level_ = 0;
    Tool tool_ = Tool::draw;
    std::optional<RoomId> room_;
    std::optional<Pick> picked_;
    Rect selection_;
    std::optional<Clip> pasting_;
    std::optional<Point> pointer_;
    std::optional<Held> held_;
    std::optional<FirstEnd> first_end_;
    std::vector<Point> corners_;
};

}  // namespace edgewise::edit
