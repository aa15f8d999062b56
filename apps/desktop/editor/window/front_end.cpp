// What the workspace asks of the desktop: files, the clipboard, dialogs and the game.
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QPushButton>

#include "edgewise/formats/graph_import.hpp"
#include "edgewise/media/biome_file.hpp"
#include "edgewise/store/files.hpp"
#include "play_window.hpp"
#include "window/dialogs.hpp"
#include "window/form.hpp"
#include "window/sprite_picker.hpp"
#include "window/window.hpp"

namespace edgewise::editor {

FrontEnd Window::make_front_end() {
    // The sprite picker is a dialog that asks questions of its own.
    const auto top = [this]() -> QWidget* {
        QWidget* modal = QApplication::activeModalWidget();
        return modal != nullptr ? modal : this;
    };
    FrontEnd front_end;
    front_end.start_anew = [this] { files_.start_anew(); };
    front_end.open = [this] { files_.ask_and_open(); };
    front_end.open_folder = [this] { files_.ask_and_open_folder(); };
    front_end.open_with_options = [this] { files_.ask_and_import(); };
    front_end.save = [this] { files_.save(); };
    front_end.save_as = [this] { files_.save_as(); };
    front_end.export_as = [this] { files_.export_as(); };
    front_end.show_generator = [this] { show_generate_dialog(); };
    front_end.play = [this] { play::open_window(work_.editor.dungeon()); };
    front_end.write_clipboard = [](const std::string& text) {
        QApplication::clipboard()->setText(qt(text));
    };
    front_end.read_clipboard = [](const FrontEnd::Then<std::string>& then) {
        return then(QApplication::clipboard()->text().toStdString());
    };
    front_end.ask = [top](const Dialog& dialog) {
        return ask_fields(top(), dialog) ? dialog.on_accept() : Status{};
    };
    front_end.choose_picture = [this, top](std::string_view title,
                                           const FrontEnd::Then<NamedBytes>& then) {
        const auto path =
            ask_file_to_read(top(), qt(title), files_.folder(),
                             {"Pictures (*.png *.jpg *.jpeg *.webp)", "All files (*)"});
        if (!path) return Status{};
        return read_file(*path).and_then(
            [&](std::string&& bytes) { return then({*path, std::move(bytes)}); });
    };
    front_end.choose_biome = [this] {
        const auto path =
            ask_file_to_read(this, "Use a biome file", files_.folder(), {"Biomes (*.json)"});
        if (!path) return Status{};
        return load_biome(path->string()).map([&](Biome&& biome) {
            work_.view.biome = std::make_shared<const Biome>(std::move(biome));
            work_.view.biome_file = path->string();
        });
    };
    front_end.choose_style = [this] {
        const auto path =
            ask_file_to_read(this, "Use a style file", files_.folder(), {"Styles (*.json)"});
        return path ? work_.use_style(path->string()) : Status{};
    };
    front_end.choose_graph = [this](const FrontEnd::Then<FrontEnd::GraphFile>& then) {
        const auto path =
            ask_file_to_read(this, "Use a room graph", files_.folder(), {"Room graphs (*.json)"});
        if (!path) return Status{};
        const auto read = [file = *path] {
            return import_graph_file(file).map(&GraphImport::graph);
        };
        return then({detail::utf8_name(path->filename()), read});
    };
    front_end.pick_sprites = [this](Entity& entity) { pick_sprites(this, work_, entity); };
    return front_end;
}

/// Not modal, so that the user can look round each result before rolling again.
void Window::show_generate_dialog() {
    if (generate_dialog_ == nullptr) {
        generate_dialog_ = new QDialog(this);
        generate_dialog_->setObjectName("generate");
        generate_dialog_->setWindowTitle("Generate a dungeon");
        generate_dialog_->setMinimumWidth(340);
        auto* form = new Form(Qt::Vertical, reporter());
        updates_.emplace_back([this, form] { form->present(work_.generating.fields(work_)); });
        form->present(work_.generating.fields(work_));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, generate_dialog_, &QDialog::reject);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        for (const bool anew : {false, true}) {
            QPushButton* push =
                buttons->addButton(anew ? "Re-roll" : "Generate", QDialogButtonBox::ActionRole);
            push->setObjectName(push->text());
            connect(push, &QPushButton::clicked, this, [this, anew] {
                Generating& maker = work_.generating;
                report(with_wait_cursor(
                    [&] { return anew ? maker.reroll(work_) : maker.apply(work_); }));
            });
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

}  // namespace edgewise::editor
