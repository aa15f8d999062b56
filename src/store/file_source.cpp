#include "edgewise/store/file_source.hpp"

namespace edgewise {

Error InFile::operator()(Error error) const {
    const std::u8string name = path.u8string();
    if (error.file.empty()) error.file.assign(name.begin(), name.end());
    return error;
}

Result<std::string> FileSource::read_plain(const std::filesystem::path& name) const {
    if (kind_of(name) != Kind::device) return read(name);
    return fail(InFile{name}({Error::Kind::io, "cannot read: it is not a plain file"}));
}

}  // namespace edgewise
