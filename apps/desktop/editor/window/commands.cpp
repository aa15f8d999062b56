// The commands that need the clipboard, a dialog or another window.
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPushButton>

#include "edgewise/edit/operations.hpp"
#include "edgewise/grid/limits.hpp"
#include "edgewise/map/subdivide.hpp"
#include "play_window.hpp"
#include "window/canvas.hpp"
#include "window/dialogs.hpp"
#include "window/form.hpp"
#include "window/window.hpp"
#include "workspace/level_commands.hpp"

namespace edgewise::editor {

Status Window::to_clipboard(const Result<edit::Clip>& clip) {
    return clip.and_then(clip_to_text).map([](const std::string& text) {
        QGuiApplication::clipboard()->setText(qt(text));
    });
}

Status Window::paste() {
    return clip_from_text(QGuiApplication::clipboard()->text().toStdString())
        .map([&](edit::Clip&& clip) { work_.editor.begin_paste(std::move(clip)); });
}

Status Window::generate(bool anew) {
    if (anew) generating_.roll();
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Status made = generating_.apply(work_);
    QGuiApplication::restoreOverrideCursor();
    return made.map([&] { canvas_->fit(); });
}

/// Not modal, so that the user can look round each result before rolling again.
void Window::show_generate_dialog() {
    if (generate_dialog_ == nullptr) {
        generate_dialog_ = new QDialog(this);
        generate_dialog_->setObjectName("generate");
        generate_dialog_->setWindowTitle("Generate a dungeon");
        generate_dialog_->setMinimumWidth(340);
        auto* form = new Form(Qt::Vertical, reporter());
        updates_.emplace_back([this, form] { form->present(generating_.fields()); });
        form->present(generating_.fields());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, generate_dialog_, &QDialog::reject);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        for (const bool anew : {false, true}) {
            QPushButton* push =
                buttons->addButton(anew ? "Re-roll" : "Generate", QDialogButtonBox::ActionRole);
            push->setObjectName(push->text());
            connect(push, &QPushButton::clicked, this, [this, anew] { report(generate(anew)); });
        }
        auto* column = new QVBoxLayout(generate_dialog_);
        column->addWidget(form);
        column->addWidget(buttons);
        // Over the panels, to leave the result in view.
        generate_dialog_->adjustSize();
        generate_dialog_->move(mapToGlobal(QPoint(width() - generate_dialog_->width() - 12, 90)));
    }
    auto* usual = generate_dialog_->findChild<QPushButton*>("Generate");
    usual->setDefault(true);
    usual->setFocus();
    generate_dialog_->show();
    generate_dialog_->raise();
    generate_dialog_->activateWindow();
}

Status Window::choose_backdrop() {
    const auto file = ask_picture(this, "Lay a picture beneath the level", files_.folder());
    int cell = 70;
    const auto list = [&] { return Fields{number_of("Pixels a tile", cell, 1, 4096)}; };
    if (!file || !ask_fields(this, "The picture's grid", "Lay it", list)) return {};
    work_.view.picture = true;
    return set_backdrop(work_.editor, *file, cell).map([&] { canvas_->fit(); });
}

Status Window::choose_fit() {
    Size fit = work_.checking.fit.value_or(Size{});
    const auto list = [&]() -> Fields {
        return {heading("A creature of this size must be able to enter every room"),
                number_of("Width", fit.w, 1, limits::footprint_side),
                number_of("Height", fit.h, 1, limits::footprint_side)};
    };
    if (ask_fields(this, "Check for a creature size", "Check", list)) {
        work_.checking.fit = fit == Size{} ? std::nullopt : std::optional{fit};
    }
    return {};
}

Status Window::choose_subdivision() {
    int parts = 2;
    const auto list = [&] {
        return Fields{number_of("Parts across a tile", parts, 2, max_subdivision)
                          .with_tip("2 turns 10-foot cells into 5-foot ones")};
    };
    if (!ask_fields(this, "Subdivide every level's tiles", "Subdivide", list)) return {};
    return subdivide_tiles(work_.editor, parts).map([&] { canvas_->fit(); });
}

Fields Window::biome_fields() {
    const std::span<const std::string_view> names = built_in_biome_names();
    Field field{Field::Kind::choice, "Biome"};
    field.choices = captions_of(names);
    field.choices.emplace_back("From a file…");
    const auto own = std::ranges::find(names, work_.editor.level().details().biome);
    field.number = own == names.end() ? 0 : static_cast<int>(own - names.begin());
    if (work_.view.biome) {
        field.number = static_cast<int>(field.choices.size());
        field.choices.push_back(work_.view.biome->name);
    }
    field.take = [this, names](const Field& chosen) -> Status {
        work_.view.tiles = true;
        if (chosen.number >= std::ssize(names)) {
            const auto file =
                ask_file_to_read(this, "Use a biome file", files_.folder(), {"Biomes (*.json)"});
            return file ? work_.use_biome_file(file->string()) : Status{};
        }
        const auto name = [&](LevelDetails& details) { details.biome = names[chosen.number]; };
        return work_.use_biome_file({}).and_then([&] {
            return work_.editor.edit(
                "Set biome", [&](Level& level) { return edit::change_details(level, name); });
        });
    };
    return {field};
}

Status Window::play() const {
    const Dungeon& dungeon = work_.editor.dungeon();
    if (dungeon.levels.front().layout().floor_count() == 0) {
        return fail(Error::Kind::invalid, "draw a room first, or generate a dungeon");
    }
    play::open_window(dungeon);
    return {};
}

void Window::show_help() {
    const auto list = []() -> Fields {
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
    };
    ask_fields(this, QString("Edgewise %1").arg(QGuiApplication::applicationVersion()), "OK", list);
}

}  // namespace edgewise::editor
