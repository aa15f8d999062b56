#pragma once

#include <QMessageBox>
#include <optional>

#include "window/convert.hpp"

namespace edgewise::editor {

/// Words of our own for some of a message's buttons.
using Captions = std::vector<std::pair<QMessageBox::StandardButton, QString>>;

/// Shows `text` as it is, never as markup.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                const QString& more,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                const Captions& captions = {});

/// False, after a message that starts with `what`, if the result is a failure.
template <class T>
bool succeeded(QWidget* parent, const QString& what, const Result<T>& result) {
    if (!result) ask(parent, QMessageBox::Warning, what, qt(to_string(result.error())));
    return result.has_value();
}

Status with_wait_cursor(const std::function<Status()>& job);

/// Waits for the answer. False if it was cancelled.
bool ask_fields(QWidget* parent, const Dialog& asked);

std::optional<std::filesystem::path> ask_file_to_read(QWidget* parent, const QString& title,
                                                      const std::filesystem::path& folder,
                                                      const QStringList& filters);
std::optional<std::filesystem::path> ask_folder(QWidget* parent, const QString& title,
                                                const std::filesystem::path& start);
/// Adds the suggestion's ending to a name with none, and asks before replacing a file.
std::optional<std::filesystem::path> ask_file_to_write(QWidget* parent, const QString& title,
                                                       const std::filesystem::path& suggestion,
                                                       const QString& filter);

}  // namespace edgewise::editor
