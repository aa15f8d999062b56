// Writing an output without losing anyone's work.
//
// The user names the main file, but not its companions, so one of those may land on a file of
// their own. Our own companions should be replaced without fuss, and we tell them by a signature in
// their time of change: its digits below a millisecond follow from the file's name. Any edit sets
// a new time. So does a copy, which costs one backup too many, and never one too few.
#include <chrono>
#include <list>

#include <fmt/core.h>

#include "edgewise/formats/formats.hpp"
#include "edgewise/grid/rng.hpp"
#include "edgewise/store/detail/writing.hpp"

namespace edgewise {
namespace {

namespace fs = std::filesystem;

/// In steps of 100 ns, which Windows keeps too. Never 0, as on a file system with coarser times.
fs::file_time_type signed_time(const fs::path& name, fs::file_time_type near) {
    const std::uint64_t steps = 1 + seed_from_text(detail::utf8_name(name.filename())) % 9999;
    const std::chrono::nanoseconds signature(100 * steps);
    return std::chrono::floor<std::chrono::milliseconds>(near) +
           std::chrono::floor<fs::file_time_type::duration>(signature);
}

bool is_our_companion(const fs::path& name) {
    std::error_code problem;
    const fs::file_time_type modified = fs::last_write_time(name, problem);
    return !problem && modified == signed_time(name, modified);
}

/// Why the file that has this name now is worth keeping, if it is.
std::optional<std::string_view> reason_to_keep(const NamedBytes& file, const Output& output) {
    if (disk().kind_of(file.name) != FileSource::Kind::file || detail::is_stream(file.name))
        return std::nullopt;
    for (const fs::path& input : output.inputs) {
        if (std::error_code ignored; fs::equivalent(input, file.name, ignored))
            return "was an input";
    }
    if (&file == &output.files.front() || is_our_companion(file.name)) return std::nullopt;
    return "may have been your own work";
}

/// NAME.bak, NAME.bak2 and so on: the first that is free, or that holds these bytes already.
fs::path backup_name(const fs::path& original, const std::string& bytes) {
    for (int number = 1;; ++number) {
        fs::path name = original;
        name += number == 1 ? ".bak" : fmt::format(".bak{}", number);
        std::error_code ignored;
        const fs::file_status status = fs::symlink_status(name, ignored);
        if (!fs::exists(status) || (fs::is_regular_file(status) && read_file(name) == bytes))
            return name;
    }
}

/// An earlier export under the same name may have had more companions, such as a key.
void warn_of_leftovers(const Output& output, Warnings& warnings) {
    const fs::path& main = output.files.front().name;
    const std::string stem = detail::utf8_name(main.stem()) + "-";
    for (const fs::path& name : disk().list(main.parent_path() / ".")) {
        const auto is_it = [&](const NamedBytes& file) {
            return file.name.filename() == name.filename();
        };
        const std::string shown = detail::utf8_name(name.filename());
        if (!shown.starts_with(stem) || std::ranges::any_of(output.files, is_it)) continue;
        if (!is_our_companion(name)) continue;
        warnings.push_back(shown + " is from another export, and may hold secrets");
    }
}

}  // namespace

Result<Export> save_output(const Output& output) {
    Export done{.warnings = output.warnings};
    std::list<std::string> old_bytes;
    // Backups go first, and the main file last, so that it never refers to one that is not there.
    std::vector<detail::FileToWrite> order;
    for (const NamedBytes& file : output.files) {
        done.files.push_back(file.name);
        const std::optional<std::string_view> reason = reason_to_keep(file, output);
        if (!reason) continue;
        Result<std::string> old = read_file(file.name);
        if (!old) return fail(old.error());
        if (*old == file.bytes) continue;
        const fs::path backup = backup_name(file.name, *old);
        if (disk().kind_of(backup) == FileSource::Kind::absent)
            order.push_back({backup, old_bytes.emplace_back(std::move(*old)), file.name});
        done.warnings.push_back(fmt::format("{} {}, so the old file is kept as a backup: {}",
                                            detail::utf8_name(file.name), *reason,
                                            detail::utf8_name(backup)));
    }
    if (output.for_players && !output.files.empty()) warn_of_leftovers(output, done.warnings);
    // A little early, so that no file seems to come from the future.
    const auto now = fs::file_time_type::clock::now() - std::chrono::milliseconds(1);
    for (std::size_t index = output.files.size(); index-- > 0;) {
        const auto& [name, bytes] = output.files[index];
        order.push_back({name, bytes});
        if (index > 0) order.back().modified = signed_time(name, now);
    }
    return detail::write_files(order).map([&] { return std::move(done); });
}

}  // namespace edgewise
