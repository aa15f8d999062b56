#pragma once

#include <QLockFile>
#include <memory>

#include "window/background_worker.hpp"
#include "window/convert.hpp"
#include "window/workfile.hpp"

namespace edgewise::editor {

/// One window's copy of its unsaved work, in a folder that all windows share. A lock file tells
/// the copies of running editors from those that a crash or a kill left behind.
class Autosave {
public:
    /// A new one, with nothing written yet.
    explicit Autosave(const std::filesystem::path& folder);
    /// Takes over the newest that no running editor holds; null if there is none.
    static std::unique_ptr<Autosave> adopt(const std::filesystem::path& folder);

    /// Writes off the window's thread, and reports only a failure.
    void write(std::shared_ptr<const Dungeon> dungeon, const Workfile& origin,
               const Report& report);
    void discard();

    std::filesystem::path file() const { return beside(".json"); }
    /// The file that the work was opened from.
    Workfile origin() const;

private:
    Autosave(const std::filesystem::path& folder, const std::string& name);
    std::filesystem::path beside(std::string_view ending) const;

    std::filesystem::path stem_;
    QLockFile lock_;
    bool written_ = false;
    BackgroundWorker worker_;
};

}  // namespace edgewise::editor
