#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace edgewise::editor {

/// Where the open dungeon came from, and where Save puts it.
class Workfile {
public:
    /// For a dungeon that is in no file yet.
    Workfile() = default;
    /// `native` if Save may write there. An imported file is never written to unasked.
    Workfile(std::filesystem::path path, bool native);

    /// Empty for a new dungeon.
    const std::filesystem::path& path() const { return path_; }
    /// If not, saving has to ask for a name.
    bool is_native() const { return native_; }
    /// "crypt.json", or "Untitled".
    std::string title() const;
    /// A name to offer that has this ending, and is not that of the file itself.
    std::filesystem::path suggestion(std::string_view ending) const;
    /// Whether something else wrote the file since we last read or wrote it.
    bool changed_on_disk() const;

    /// For keeping beside an autosave. Text that makes no sense gives a new dungeon's Workfile.
    std::string to_text() const;
    static Workfile from_text(std::string_view text);

private:
    std::filesystem::path path_;
    bool native_ = false;
    std::optional<std::filesystem::file_time_type> written_;
};

}  // namespace edgewise::editor
