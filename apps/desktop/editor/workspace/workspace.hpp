#pragma once

#include "edgewise/check/check.hpp"
#include "edgewise/edit/editor.hpp"
#include "edgewise/media/tiles.hpp"
#include "workspace/probe.hpp"
#include "workspace/workfile.hpp"

/// The desktop editor. This folder needs no Qt; ../window shows it.
namespace edgewise::editor {

/// How the level is shown. None of it is saved with the dungeon.
struct ViewOptions {
    bool tiles = false;   ///< Game art rather than the plan.
    bool picture = true;  ///< The level's backdrop and art layers.
    bool grid = true;
    bool labels = true;
    std::shared_ptr<const Biome> biome{};  ///< From a file, in place of the level's own.
    std::string biome_file{};
};

/// Names the contents of a workspace, across the files that it opens.
struct Version {
    int file = 0;
    std::uint64_t state = 0;

    friend bool operator==(Version, Version) = default;
};

/// A file that has been read, and may now take the place of the open work.
struct MapFile {
    Import contents;
    Workfile file;
};

/// Of any known format.
[[nodiscard]] Result<MapFile> read_map(const std::filesystem::path& path,
                                       const ImportOptions& options);

/// All that one window works on.
class Workspace {
public:
    edit::Editor editor;
    ViewOptions view;
    CheckOptions checking;
    Probe probe;
    SheetCache sheets;

    const Workfile& file() const { return file_; }
    /// What the last import approximated or dropped.
    const Warnings& warnings() const { return warnings_; }
    /// Those, and any trouble with the shown level's pictures, for the Problems panel.
    Warnings remarks();
    Version version() const { return {files_, editor.document().state()}; }
    bool has_unsaved_work() const { return saved_ != editor.document().state(); }
    /// A new dungeon that nobody has drawn on yet.
    bool is_blank() const;
    const Biome& biome() const { return view.biome ? *view.biome : biome_of(editor.level()); }

    /// A copy of the dungeon as it is now, for another thread. Those who ask share one.
    std::shared_ptr<const Dungeon> snapshot();

    void start_anew();
    void open(MapFile map);
    /// Opens an autosave, as unsaved work on the file that it came from.
    [[nodiscard]] Status recover(const std::filesystem::path& autosave, Workfile origin);
    [[nodiscard]] Status save_as(const std::filesystem::path& path);

    /// An empty name goes back to the level's own biome.
    [[nodiscard]] Status use_biome_file(const std::string& file);
    /// Forgets choices that an edit, or a change of level, has left without meaning.
    void tidy();

private:
    void replace(Dungeon dungeon, Workfile file);

    Workfile file_;
    Warnings warnings_;
    std::weak_ptr<const Dungeon> snapshot_;
    Version snapshot_version_;
    int files_ = 0;
    std::optional<std::uint64_t> saved_ = 0;
};

}  // namespace edgewise::editor
