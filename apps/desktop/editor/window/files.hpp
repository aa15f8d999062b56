#pragma once

#include <QSettings>
#include <QTimer>
#include <QWidget>

#include "edgewise/workspace/detail/exporting.hpp"
#include "window/autosave.hpp"

namespace edgewise::editor {

/// The File menu's commands, with the questions that keep work from being lost.
class Files {
public:
    Files(QWidget& window, Workspace& work, QSettings& settings, std::filesystem::path autosaves,
          Report report);

    void start_anew();
    void ask_and_open();
    void ask_and_open_folder();
    void ask_and_import();
    void open(const std::filesystem::path& path, const ImportOptions& options = {});
    /// Each is false if it was cancelled or failed.
    bool save();
    bool save_as();
    void export_as();
    /// Offers to save unsaved work. False if the user wants to stay with it.
    bool may_leave();

    /// Offers the work that a crash or a kill left behind.
    void offer_recovery();
    /// Call after each change.
    void keep_autosave();
    void discard_autosave();

    const Workfile& file() const { return file_; }
    /// Newest first.
    QStringList recent() const;
    /// Where file dialogs start.
    std::filesystem::path folder() const;

    /// Tells the user that something went well.
    std::function<void(const QString&)> announce;

private:
    std::optional<std::filesystem::path> ask_for_map();
    bool store(const std::filesystem::path& path);
    void announce_written(const QString& done, const Warnings& warnings);
    void remember(const std::filesystem::path& path);
    std::filesystem::path suggestion(std::string_view ending) const;

    QWidget& window_;
    Workspace& work_;
    QSettings& settings_;
    std::filesystem::path autosaves_;
    Report report_;
    Workfile file_;
    ImportOptions importing_;
    Exporting exporting_;
    std::unique_ptr<Autosave> autosave_;
    std::optional<Version> autosaved_;
    QTimer autosave_due_;
};

}  // namespace edgewise::editor
