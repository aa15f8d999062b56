#include "edgewise/store/file_source.hpp"

namespace edgewise {

std::string detail::utf8_name(const std::filesystem::path& name) {
    const std::u8string text = name.u8string();
    return {text.begin(), text.end()};
}

Error InFile::operator()(Error error) const {
    if (error.file.empty()) error.file = detail::utf8_name(path);
    return error;
}

Result<std::string> FileSource::read_plain(const std::filesystem::path& name) const {
    if (kind_of(name) != Kind::device) return read(name);
    return fail(InFile{name}({Error::Kind::io, "cannot read: it is not a plain file"}));
}

}  // namespace edgewise
