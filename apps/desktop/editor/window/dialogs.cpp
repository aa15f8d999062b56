#include "window/dialogs.hpp"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QVBoxLayout>

#include "window/form.hpp"

namespace edgewise::editor {
namespace {

std::optional<std::filesystem::path> file_chosen_in(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().empty()) return std::nullopt;
    return path_of(dialog.selectedFiles().constFirst());
}

}  // namespace

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                const QString& more, QMessageBox::StandardButtons buttons,
                                const Captions& captions) {
    QMessageBox box(icon, "Edgewise", more.isEmpty() ? text : text + "\n\n" + more, buttons,
                    parent);
    box.setTextFormat(Qt::PlainText);
    for (const auto& [button, caption] : captions) box.button(button)->setText(caption);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

Status with_wait_cursor(const std::function<Status()>& job) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    Status done = job();
    QGuiApplication::restoreOverrideCursor();
    return done;
}

bool ask_fields(QWidget* parent, const Dialog& asked) {
    QDialog dialog(parent);
    dialog.setWindowTitle(qt(asked.title));
    Form* form = nullptr;
    form = new Form(Qt::Vertical, [&](const Status& status) {
        succeeded(&dialog, "That value cannot be used.", status);
        form->present(asked.fields());
    });
    form->present(asked.fields());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(qt(asked.accept));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);  // It follows the rows as they change.
    form->setMinimumWidth(380);
    column->addWidget(form);
    column->addWidget(buttons);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    // Before the dialog goes, since a control that loses the focus may still answer.
    form->present({});
    return accepted;
}

std::optional<std::filesystem::path> ask_file_to_read(QWidget* parent, const QString& title,
                                                      const std::filesystem::path& folder,
                                                      const QStringList& filters) {
    QFileDialog dialog(parent, title, qt_path(folder));
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(filters);
    return file_chosen_in(dialog);
}

std::optional<std::filesystem::path> ask_folder(QWidget* parent, const QString& title,
                                                const std::filesystem::path& start) {
    QFileDialog dialog(parent, title, qt_path(start));
    dialog.setFileMode(QFileDialog::Directory);
    return file_chosen_in(dialog);
}

std::optional<std::filesystem::path> ask_file_to_write(QWidget* parent, const QString& title,
                                                       const std::filesystem::path& suggestion,
                                                       const QString& filter) {
    QFileDialog dialog(parent, title, qt_path(suggestion.parent_path()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({filter, "All files (*)"});
    dialog.setDefaultSuffix(qt_path(suggestion.extension()));
    dialog.selectFile(qt_path(suggestion.filename()));
    return file_chosen_in(dialog);
}

}  // namespace edgewise::editor
