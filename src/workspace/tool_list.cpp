#include "edgewise/workspace/detail/tool_list.hpp"

namespace edgewise::workspace {

bool ToolInfo::is_used_in(const Workspace& work) const {
    return work.editor.tool() == tool &&
           (tool != edit::Tool::probe || work.probe.options.kind == probe);
}

void ToolInfo::use_in(Workspace& work) const {
    work.editor.use(tool);
    if (tool != edit::Tool::probe) return;
    work.editor.pick({});
    work.probe.options.kind = probe;
    if (!work.probe.options.origin) work.probe.options.origin = work.editor.level().details().start;
}

std::span<const ToolInfo> tool_list() {
    using edit::Tool;
    static constexpr auto tools = std::to_array<ToolInfo>({
        {Tool::select, "Select", "V",
         "Click to inspect. Drag to select, or to move the selection or an entity."},
        {Tool::draw, "Draw", "B",
         "Drag over tiles for floor, or along a grid line for walls. The right button erases.",
         true},
        {Tool::floor, "Floor", "F", "Drag a rectangle of floor. The right button erases."},
        {Tool::round, "Round", "Shift+F",
         "Drag the box that a round or octagonal room fills. The right button erases floor."},
        {Tool::polygon, "Polygon", "Shift+P",
         "Click each corner, then the first again. Backspace takes one back, and Esc gives up."},
        {Tool::wall, "Wall", "W",
         "Click an edge, or drag along a line. The right button removes walls."},
        {Tool::door, "Door", "D",
         "Click an edge, or drag for a wide door. The right button removes doors."},
        {Tool::split, "Split", "K", "Drag over part of a room to make it a room of its own."},
        {Tool::merge, "Merge", "M", "Click the room to keep, then the room that joins it."},
        {Tool::entity, "Entity", "E",
         "Click to place it, or drag to give it a size. The right button removes.", true},
        {Tool::furniture, "Furniture", "Shift+E",
         "Click to place it, or drag a piece to move it. R turns and H flips. The right button "
         "removes."},
        {Tool::lamp, "Lamp", "Shift+L",
         "Click to place a light, or drag one to move it. The right button removes."},
        {Tool::label, "Label", "Shift+N",
         "Click, then type words for the map. Drag a label to move it. The right button removes."},
        {Tool::item, "Item", "I",
         "Click a tile to leave the item there. The right button removes."},
        {Tool::button, "Button", "U",
         "Click a tile, then the door that its button opens. The right button removes."},
        {Tool::link, "Link", "L",
         "Click one end, then the other, on any level. The right button removes."},
        {Tool::start, "Start", "S", "Click the tile where the party starts."},
        {Tool::exit, "Exit", "X", "Click the tile where the party leaves."},
        {Tool::note, "Note", "N",
         "Click a tile, then type the note; Esc ends it. The right button removes."},
        {Tool::terrain, "Terrain", "C",
         "Drag over floor to set the cost of entering it. The right button resets it.", true},
        {Tool::ground, "Ground", "T",
         "Drag over floor to make it water, lava or any other ground. The right button clears it."},
        {Tool::zone, "Zone", "Z", "Drag a box that has its own look. The right button removes."},
        {Tool::vault, "Vault", "A",
         "Drag a box round the strongroom, with a ring of one tile for its gate."},
        {Tool::probe, "Path", "P", "Click where the mover stands, then point where it should go.",
         true, ProbeOptions::Kind::path},
        {Tool::probe, "Sight", "O", "Point at a tile or a creature to see what it sees.", false,
         ProbeOptions::Kind::sight},
        {Tool::probe, "Area", "Q",
         "Click the tile or the entity where it starts, then point to aim a cone or a line.", false,
         ProbeOptions::Kind::area},
        {Tool::probe, "Light", "J",
         "Shows what is dark, dim and bright. Point at a tile to try a torch there.", false,
         ProbeOptions::Kind::light},
    });
    return tools;
}

const ToolInfo& tool_in_use(const Workspace& work) {
    const auto tools = tool_list();
    const auto found =
        std::ranges::find_if(tools, [&](const ToolInfo& each) { return each.is_used_in(work); });
    return found == tools.end() ? tools.front() : *found;
}

}  // namespace edgewise::workspace
