// Files are replaced in two steps. First each is written beside its place under a temporary name,
// which is where nearly all failures come, and the file that it replaces gets a second name. Then
// each is renamed into its place. If a rename fails, the second names are renamed back.
#include "edgewise/store/detail/writing.hpp"

#include <array>
#include <map>

#include "store/scratch.hpp"

namespace edgewise {
namespace store {
namespace {

namespace fs = std::filesystem;

bool put(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
           std::fflush(file) == 0;
}

/// Not every file system has links.
std::error_code link_or_copy(const fs::path& from, const fs::path& to) {
    std::error_code problem;
    fs::create_hard_link(from, to, problem);
    if (std::error_code ignored; problem && fs::copy_file(from, to, problem))
        fs::last_write_time(to, fs::last_write_time(from, ignored), ignored);
    return problem;
}

class Replacement {
public:
    /// The last file needs no way back, since nothing can fail after it.
    std::error_code prepare(const detail::FileToWrite& file, bool is_last) {
        std::error_code problem;
        // Absolute, so that each folder has one spelling.
        const fs::path name = fs::absolute(file.name, problem);
        if (problem) return problem;
        Prepared& each = prepared_.emplace_back(Prepared{fs::weakly_canonical(name, problem)});
        if (problem) return problem;
        const bool replaces = fs::exists(each.target, problem);
        // Renaming asks only the folder, and would replace a file that is read-only.
        if (replaces && !open(each.target, "ab")) return last_error();

        const fs::path folder = each.target.parent_path();
        Scratch& scratch = scratches_.try_emplace(folder, folder).first->second;
        if (scratch.problem()) return scratch.problem();
        each.fresh = scratch.new_name();
        problem = write_new(each.fresh, file);
        if (problem || !replaces || is_last) return problem;
        each.old = scratch.new_name();
        return link_or_copy(each.target, each.old);
    }

    std::error_code swap_in(std::size_t index) const {
        std::error_code problem;
        fs::rename(prepared_[index].fresh, prepared_[index].target, problem);
        return problem;
    }

    /// False if the new file has to stay.
    bool swap_back(std::size_t index) const {
        const Prepared& each = prepared_[index];
        std::error_code problem;
        each.old.empty() ? void(fs::remove(each.target, problem))
                         : fs::rename(each.old, each.target, problem);
        return !problem;
    }

private:
    struct Prepared {
        fs::path target{};  ///< With symbolic links followed, so that they are kept.
        fs::path fresh{};
        fs::path old{};
    };

    static std::error_code write_new(const fs::path& name, const detail::FileToWrite& file) {
        File out = open_new(name);
        if (!out) return last_error();
        // Some file systems keep no permissions or times, which is no reason to lose the save.
        std::error_code ignored;
        const fs::file_status model =
            fs::status(file.permissions_of.empty() ? file.name : file.permissions_of, ignored);
        if (fs::exists(model)) fs::permissions(name, model.permissions(), ignored);
        if (!put(out.get(), file.bytes) || !sync(out.get())) return last_error();
        out.reset();
        if (file.modified) fs::last_write_time(name, *file.modified, ignored);
        return {};
    }

    std::map<fs::path, Scratch> scratches_;
    std::vector<Prepared> prepared_;
};

Status write_stream(const detail::FileToWrite& stream) {
    const File file = open(stream.name, "ab");
    if (file && put(file.get(), stream.bytes)) return {};
    return io_failure(stream.name, "write", last_error());
}

}  // namespace
}  // namespace store

bool detail::is_stream(const std::filesystem::path& name) {
    return name == "/dev/stdout" || name == "/dev/stderr" || name.parent_path() == "/dev/fd" ||
           disk().kind_of(name) == FileSource::Kind::device;
}

Status detail::write_files(std::span<const FileToWrite> files) {
    for (const FileToWrite& file : files) {
        if (!is_stream(file.name)) continue;
        if (files.size() == 1) return store::write_stream(file);
        return fail(InFile{file.name}(
            {Error::Kind::invalid, "this format puts files beside the map, so name a plain file"}));
    }
    store::Replacement replacement;
    for (const FileToWrite& file : files) {
        if (const std::error_code problem = replacement.prepare(file, &file == &files.back()))
            return store::io_failure(file.name, "write", problem);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        const std::error_code problem = replacement.swap_in(index);
        if (!problem) continue;
        Error error = store::io_failure(files[index].name, "write", problem).value();
        // In reverse, so that if one has to stay, the backups that were made before it stay too.
        while (index > 0 && replacement.swap_back(index - 1)) --index;
        if (index > 0) error.message += "; some files beside it are already replaced";
        return fail(std::move(error));
    }
    return {};
}

Status write_file(const std::filesystem::path& path, std::string_view bytes) {
    return detail::write_files(std::array{detail::FileToWrite{path, bytes}});
}

}  // namespace edgewise
