#include "edgewise/workspace/detail/commands.hpp"

#include "edgewise/map/scenery.hpp"
#include "edgewise/workspace/detail/level_commands.hpp"
#include "edgewise/workspace/detail/stocking.hpp"
#include "edgewise/workspace/detail/tool_list.hpp"

namespace edgewise::workspace {
namespace {

using Group = std::vector<Command>;

/// For a command that cannot be refused, or that gives its own messages.
template <class Job>
std::function<Status()> just(Job job) {
    return [job] {
        job();
        return Status{};
    };
}

Command offered_with(const std::function<void()>& ability, Command command) {
    command.offered = static_cast<bool>(ability);
    return command;
}

Menu file_menu(const FrontEnd& front_end) {
    return {
        "&File",
        {{{"&New", just(std::cref(front_end.start_anew)), "Ctrl+N", "new", OnBar::icon},
          {"&Open…", just(std::cref(front_end.open)), "Ctrl+O", "open", OnBar::icon},
          {"Open a &Folder…", just(std::cref(front_end.open_folder))},
          {"Open &with Options…", just(std::cref(front_end.open_with_options)), "Ctrl+Shift+O"}},
         {{"&Save", just(std::cref(front_end.save)), "Ctrl+S", "save", OnBar::icon},
          offered_with(front_end.save_as,
                       {"Save &As…", just(std::cref(front_end.save_as)), "Ctrl+Shift+S"}),
          {"&Export…", just(std::cref(front_end.export_as)), "Ctrl+E", "export", OnBar::icon}}}};
}

Group history_commands(edit::Editor& editor) {
    const edit::Document& document = editor.document();
    Command undo{"&Undo", just([&] { editor.undo(); }), "Ctrl+Z", "undo", OnBar::icon};
    undo.enabled = [&] { return document.undo_count() > 0 || !editor.corners().empty(); };
    undo.subject = [&] { return editor.corners().empty() ? document.undo_label() : "Add corner"; };
    Command redo{"&Redo", just([&] { editor.redo(); }), "Ctrl+Shift+Z Ctrl+Y", "redo", OnBar::icon};
    redo.enabled = [&] { return document.redo_count() > 0; };
    redo.subject = [&] { return document.redo_label(); };
    return {undo, redo};
}

Menu edit_menu(Workspace& work) {
    edit::Editor& editor = work.editor;
    const auto selected = [&] { return !editor.selection().empty(); };
    const auto select_all = [&] {
        editor.use(edit::Tool::select);
        editor.select(edit::box_round(editor.level()));
    };
    const auto cut = [&] { return to_clipboard(work, editor.cut()); };
    const auto copy = [&] { return to_clipboard(work, editor.copy()); };
    const auto turn = [&](edit::Turn how) { return [&editor, how] { return editor.turn(how); }; };
    Group turns{
        {"R&otate Right", turn(edit::Turn::clockwise), "R", "rotate", OnBar::icon},
        {"Rotate &Left", turn(edit::Turn::anticlockwise), "Shift+R"},
        {"&Mirror Left to Right", turn(edit::Turn::mirror_x), "H", "mirror", OnBar::icon},
        {"Mirror Top to &Bottom", turn(edit::Turn::mirror_y), "Shift+H", "flip", OnBar::icon}};
    for (Command& each : turns) each.enabled = [&editor] { return editor.can_turn(); };
    return {"&Edit",
            {history_commands(editor),
             {{"Cu&t", cut, "Ctrl+X", "cut", OnBar::icon, selected},
              {"&Copy", copy, "Ctrl+C", "copy", OnBar::icon, selected},
              {"&Paste", [&] { return paste_clipboard(work); }, "Ctrl+V", "paste", OnBar::icon},
              {"&Delete", [&] { return editor.erase_selection(); }, "Del Backspace"},
              {"Select &All", just(select_all), "Ctrl+A"}},
             turns}};
}

Menu view_menu(Workspace& work) {
    ViewOptions& view = work.view;
    const auto look = [&](std::string_view text, bool tiles, std::string_view key,
                          std::string_view icon) {
        Command command{text, just([&view, tiles] { view.tiles = tiles; }), key, icon};
        command.bar = OnBar::icon_and_text;
        command.checked = [&view, tiles] { return view.tiles == tiles; };
        return command;
    };
    const auto toggle = [](std::string_view text, bool& shown, std::string_view key = {}) {
        Command command{text, just([&shown] { shown = !shown; }), key};
        command.checked = [&shown] { return shown; };
        return command;
    };
    const auto style = [&](std::string_view text, std::string_view name) {
        Command command{text, [&work, name] { return work.use_style(name); }};
        command.checked = [&view, name] { return view.style_source == name; };
        return command;
    };
    return {"&View",
            {{look("&Plan", false, "1", "plan"), look("&Tiles", true, "2", "tiles")},
             {style("P&lain Style", "plan"),
              style("In&k Style", "ink"),
              style("&Blue Style", "blue"),
              style("O&utline Style", "outline"),
              {"&Style from a File…", [&] { return work.front_end.choose_style(); }}},
             {toggle("&Grid", view.grid, "G"), toggle("Room &Names", view.labels),
              toggle("The Level's O&wn Picture", view.picture)},
             {{"Zoom &In", just([&] { work.zoom(1); }), "Ctrl++ Ctrl+= + ="},
              {"Zoom &Out", just([&] { work.zoom(-1); }), "Ctrl+- -"},
              {"&Actual Size", just([&] { work.viewport.reset_zoom(); }), "Ctrl+1"},
              {"&Fit the Level", just([&] { work.fit(); }), "Ctrl+0 Home", "fit", OnBar::icon}}}};
}

Menu tools_menu(Workspace& work) {
    Menu menu{"&Tools", {Group{}}};
    for (const ToolInfo& tool : tool_list()) {
        if (tool.starts_group) menu.groups.emplace_back();
        menu.groups.back().push_back({.text = tool.name,
                                      .run = just([&] { tool.use_in(work); }),
                                      .keys = tool.key,
                                      .icon = tool.name,
                                      .bar = OnBar::among_tools,
                                      .checked = [&] { return tool.is_used_in(work); },
                                      .hint = tool.hint});
    }
    return menu;
}

Group level_list_commands(edit::Editor& editor) {
    const auto has_level = [&](int by) {
        return [&editor, by] { return editor.dungeon().has_level(editor.level_index() + by); };
    };
    const auto shift = [&](std::string_view text, int by) {
        return Command{.text = text,
                       .run = [&editor, by] { return shift_level(editor, by); },
                       .enabled = has_level(by)};
    };
    const auto show = [&](std::string_view text, int by, std::string_view key) {
        const auto run = just([&editor, by] { editor.show_level(editor.level_index() + by); });
        return Command{.text = text, .run = run, .keys = key, .enabled = has_level(by)};
    };
    const auto add = [&] { return add_levels(editor, "Add level", Dungeon::of({})); };
    return {{"&Add Level", add, "Ctrl+Shift+N", "add"},
            {"&Duplicate Level", [&] { return duplicate_level(editor); }},
            {.text = "&Remove Level",
             .run = [&] { return remove_level(editor); },
             .enabled = [&] { return editor.dungeon().levels.size() > 1; }},
            shift("Move Level &Up", -1),
            shift("Move Level Do&wn", 1),
            show("Pre&vious Level", -1, "PgUp"),
            show("&Next Level", 1, "PgDown")};
}

Status play_dungeon(const Workspace& work) {
    if (work.editor.dungeon().levels.front().layout().floor_count() == 0)
        return fail(Error::Kind::invalid, "draw a room first, or generate a dungeon");
    work.front_end.play();
    return {};
}

Menu level_menu(Workspace& work) {
    edit::Editor& editor = work.editor;
    const std::function<void()>& generator = work.front_end.show_generator;
    const auto reroll = [&] { return work.generating.reroll(work); };
    const auto inspect_level = [&] {
        editor.select({});
        editor.pick({});
    };
    return {"&Level",
            {{offered_with(generator, {"&Generate…", just(std::cref(generator)), "Ctrl+G",
                                       "generate", OnBar::icon_and_text}),
              offered_with(generator,
                           {.text = "R&e-roll", .run = reroll, .keys = "Ctrl+R", .slow = true}),
              {"Stoc&k with a Theme…", [&] { return ask_and_stock(work); }},
              offered_with(work.front_end.play, {"&Play", [&] { return play_dungeon(work); }, "F5",
                                                 "play", OnBar::icon_and_text}),
              {"Check for a &Creature Size…", [&] { return ask_creature_size(work); }}},
             level_list_commands(editor),
             {{"Renu&mber Rooms",
               [&] { return editor.edit("Renumber rooms", detail::renumber_rooms); }},
              {"&Subdivide Tiles…", [&] { return ask_subdivision(work); }},
              {"Lay a Picture &Beneath…", [&] { return ask_backdrop(work); }},
              {.text = "Remove the P&icture",
               .run = [&] { return remove_backdrop(editor); },
               .enabled = [&] { return editor.level().scenery().backdrop.has_value(); }},
              {"Name and Proper&ties", just(inspect_level)}}}};
}

Fields mouse_and_keys() {
    return {heading("On the grid"),
            info("Left button", "Uses the tool"),
            info("Right button", "Erases what the tool makes"),
            info("Esc", "Cancels a drag or a paste, then drops the selection"),
            info("Wheel", "Zooms about the pointer"),
            info("Middle button", "Pans; so does the left with Space held"),
            info("Arrows", "Move the selection, or else the view"),
            heading("Elsewhere"),
            info("Letters", "Choose tools: see the Tools menu"),
            info("1, 2", "Show the plan, or the tile art"),
            info("Page Up, Down", "Change level, also between the two ends of stairs")};
}

}  // namespace

std::string Command::name() const {
    std::string plain(text);
    std::erase(plain, '&');
    return plain;
}

std::vector<Menu> menus_of(Workspace& work) {
    const auto help = [&] {
        return work.front_end.ask({"Edgewise " EDGEWISE_VERSION, "OK", mouse_and_keys});
    };
    return {file_menu(work.front_end), edit_menu(work),
            view_menu(work),           tools_menu(work),
            level_menu(work),          {"&Help", {Group{Command{"&Mouse and Keys", help, "F1"}}}}};
}

}  // namespace edgewise::workspace
