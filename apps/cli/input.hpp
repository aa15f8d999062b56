#pragma once

#include "command.hpp"
#include "edgewise/formats/formats.hpp"

namespace edgewise::cli {

/// The map that a command reads.
class Input {
public:
    std::vector<Option> options(std::string level_help = "The level to use, from 0 (default 0)");

    /// Reads the file, and reports what the import approximated.
    void load();

    /// Writes what was made from it. A refusal that names no file is about this one.
    Export save(Result<Output> made) const;

    const std::string& file() const { return file_; }
    const std::vector<std::filesystem::path>& files_read() const { return import_.inputs; }
    std::string_view format() const { return import_.format; }
    Dungeon& dungeon() { return import_.dungeon; }
    /// Nothing unless --level was given.
    std::optional<int> chosen_level() const { return level_; }
    void choose_level(int index) { level_ = index; }
    int level_index() const { return level_.value_or(0); }
    Level& level() { return dungeon().levels[level_index()]; }

    /// Each gives up, naming the file and the option.
    void require_level(int index, std::string_view option) const;
    void require_floor(Place place, std::string_view option) const;

private:
    std::string file_;
    ImportOptions reading_;
    std::optional<int> level_;
    Import import_;
};

/// For --help: "edgewise, movingai or sketch".
std::string list_formats(bool writable);

}  // namespace edgewise::cli
