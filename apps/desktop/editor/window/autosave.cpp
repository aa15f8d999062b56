#include "window/autosave.hpp"

#include <QDir>
#include <QUuid>

#include "edgewise/store/files.hpp"
#include "edgewise/store/native.hpp"

namespace edgewise::editor {

Autosave::Autosave(const std::filesystem::path& folder, const std::string& name)
    : stem_(folder / name), lock_(qt_path(beside(".lock"))) {
    // A lock is stale only once its process is gone, however old it is.
    lock_.setStaleLockTime(0);
}

Autosave::Autosave(const std::filesystem::path& folder)
    : Autosave(folder, QUuid::createUuid().toString(QUuid::Id128).toStdString()) {}

std::unique_ptr<Autosave> Autosave::adopt(const std::filesystem::path& folder) {
    for (const QFileInfo& left :
         QDir(qt_path(folder)).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<Autosave> found(
            new Autosave(folder, left.completeBaseName().toStdString()));
        found->written_ = true;
        if (found->lock_.tryLock()) return found;
    }
    return nullptr;
}

std::filesystem::path Autosave::beside(std::string_view ending) const {
    return std::filesystem::path(stem_) += ending;
}

void Autosave::write(std::shared_ptr<const Dungeon> dungeon, const Workfile& origin,
                     const Report& report) {
    QDir().mkpath(qt_path(stem_.parent_path()));
    if (!lock_.isLocked()) lock_.tryLock();
    written_ = true;
    worker_.start([dungeon = std::move(dungeon), note = origin.to_text(),
                   note_file = beside(".origin"), to = file(), report] {
        Status ok =
            write_file(note_file, note).and_then([&] { return save_dungeon(*dungeon, to); });
        if (!ok) ok.error().message.insert(0, "autosave failed: ");
        return [ok, report] {
            if (!ok) report(ok);
        };
    });
}

void Autosave::discard() {
    if (!std::exchange(written_, false)) return;
    worker_.abandon();
    for (const std::string_view ending : {".json", ".origin"})
        QFile::remove(qt_path(beside(ending)));
}

Workfile Autosave::origin() const {
    return Workfile::from_text(read_file(beside(".origin")).value_or(""));
}

}  // namespace edgewise::editor
