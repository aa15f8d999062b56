#include "window/workfile.hpp"

#include <sstream>

#include <fmt/core.h>

namespace edgewise::editor {
namespace {

using Time = std::filesystem::file_time_type;

std::optional<Time> time_written(const std::filesystem::path& path) {
    std::error_code problem;
    const auto time = std::filesystem::last_write_time(path, problem);
    return problem ? std::nullopt : std::optional{time};
}

}  // namespace

Workfile::Workfile(std::filesystem::path path, bool native)
    : path_(std::move(path)), native_(native), written_(time_written(path_)) {}

std::string Workfile::title() const {
    return path_.empty() ? "Untitled" : path_.filename().string();
}

std::filesystem::path Workfile::suggestion(std::string_view ending) const {
    const std::string stem = path_.empty() ? "dungeon" : path_.stem().string();
    std::filesystem::path plain = path_.parent_path() / fmt::format("{}{}", stem, ending);
    if (plain != path_) return plain;
    return path_.parent_path() /
           fmt::format("{}-{}{}", stem, native_ ? "export" : "edgewise", ending);
}

bool Workfile::changed_on_disk() const {
    const auto now = time_written(path_);
    return now && now != written_;
}

std::string Workfile::to_text() const {
    const auto ticks = written_.value_or(Time()).time_since_epoch().count();
    return fmt::format("{} {} {}", int{native_}, ticks, path_.string());
}

Workfile Workfile::from_text(std::string_view text) {
    std::istringstream words{std::string(text)};
    Workfile file;
    Time::rep ticks = 0;
    if (!(words >> file.native_ >> ticks) || words.get() != ' ') return {};
    file.written_ = Time(Time::duration(ticks));
    file.path_ = std::string(std::istreambuf_iterator<char>(words), {});
    return file;
}

}  // namespace edgewise::editor
