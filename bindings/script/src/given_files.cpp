#include "script/given_files.hpp"

#include <algorithm>
#include <set>

namespace edgewise::script {
namespace {

/// With no "." and no closing slash, so that the top folder is empty.
std::string key_of(const std::filesystem::path& name) {
    std::string key = name.lexically_normal().generic_string();
    if (key.ends_with('/')) key.pop_back();
    return key == "." ? "" : key;
}

std::string prefix_of(const std::filesystem::path& folder) {
    const std::string key = key_of(folder);
    return key.empty() ? key : key + '/';
}

}  // namespace

GivenFiles::GivenFiles(Files given, const FileSource* others) : others_(others) {
    for (auto& [name, bytes] : given) files_[key_of(name)] = std::move(bytes);
    has_folders_ = std::ranges::any_of(
        files_, [](const auto& file) { return file.first.find('/') != std::string::npos; });
}

const Bytes* GivenFiles::find(const std::filesystem::path& name) const {
    auto found = files_.find(key_of(name));
    if (found == files_.end() && !has_folders_) found = files_.find(key_of(name.filename()));
    return found != files_.end() ? &found->second : nullptr;
}

FileSource::Kind GivenFiles::kind_of(const std::filesystem::path& name) const {
    if (find(name) != nullptr) return Kind::file;
    const std::string prefix = prefix_of(name);
    const auto first = files_.lower_bound(prefix);
    if (first != files_.end() && first->first.starts_with(prefix)) return Kind::folder;
    return others_ != nullptr ? others_->kind_of(name) : Kind::absent;
}

Result<std::string> GivenFiles::read(const std::filesystem::path& name) const {
    if (const Bytes* given = find(name)) return given->data;
    if (others_ != nullptr) return others_->read(name);
    return fail(InFile{name}({Error::Kind::io, "it is not among the files that were given"}));
}

std::vector<std::filesystem::path> GivenFiles::list(const std::filesystem::path& folder) const {
    std::set<std::filesystem::path> names;
    const std::string prefix = prefix_of(folder);
    for (auto at = files_.lower_bound(prefix); at != files_.end(); ++at) {
        if (!at->first.starts_with(prefix)) break;
        const std::string inside = at->first.substr(prefix.size());
        names.insert(folder / inside.substr(0, inside.find('/')));
    }
    if (others_ != nullptr) {
        for (std::filesystem::path& name : others_->list(folder)) names.insert(std::move(name));
    }
    return {names.begin(), names.end()};
}

}  // namespace edgewise::script
