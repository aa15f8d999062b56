#include "session.hpp"

#include <sstream>

namespace edgewise::workspace {

Field row_of(const Fields& form, std::string_view label) {
    for (const Field& field : form) {
        if ((field.kind == Field::Kind::button ? field.text : field.label) == label) return field;
    }
    throw std::runtime_error("no row is labelled " + std::string(label));
}

Names labels_of(const Fields& form) {
    Names labels;
    for (const Field& field : form) labels.push_back(field.label);
    return labels;
}

Status answer(const Fields& form, std::string_view label, const std::string& text) {
    Field field = row_of(form, label);
    field.text = text;
    if (field.kind == Field::Kind::choice) {
        const auto found = std::ranges::find(field.choices, text);
        if (found == field.choices.end()) throw std::runtime_error("no choice reads " + text);
        field.number = static_cast<int>(found - field.choices.begin());
    }
    return field.take(field);
}

Status answer(const Fields& form, std::string_view label, int number) {
    Field field = row_of(form, label);
    field.number = number;
    return field.take(field);
}

Session::Session() {
    work.viewport.resize({480, 320});
    work.front_end.write_clipboard = [this](const std::string& text) { clipboard = text; };
    work.front_end.read_clipboard = [this](const auto& then) { return then(clipboard); };
    work.front_end.choose_picture = [this](std::string_view, const auto& then) {
        return then(picture);
    };
    work.front_end.ask = [this](const Dialog& asked) {
        dialog = asked;
        return Status{};
    };
}

void Session::open(Level level) {
    work.open({Dungeon::of(std::move(level))});
    work.viewport.reset_zoom();
}

std::vector<Command> Session::commands() {
    std::vector<Command> all;
    for (const Menu& menu : menus_of(work)) {
        for (const auto& group : menu.groups) all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

Command Session::command(std::string_view which) {
    for (const Command& each : commands()) {
        if (each.name() == which) return each;
        std::istringstream keys{std::string(each.keys)};
        for (std::string key; keys >> key;) {
            if (key == which) return each;
        }
    }
    throw std::runtime_error("there is no command " + std::string(which));
}

Status Session::run(std::string_view which) {
    const Command found = command(which);
    if (found.enabled && !found.enabled()) return fail(Error::Kind::invalid, "it is disabled");
    Status done = found.run();
    work.tidy();
    return done;
}

void Session::drag(Tile from, Tile to) {
    const Point end{to.x + 0.5, to.y + 0.5};
    work.editor.press({from.x + 0.5, from.y + 0.5});
    work.editor.point_at(end);
    must(work.release(end));
    work.tidy();
}

}  // namespace edgewise::workspace
