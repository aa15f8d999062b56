#pragma once

#include "edgewise/art/image.hpp"
#include "formats/format.hpp"
#include "formats/level_editors/ldtk/project.hpp"
#include "formats/level_editors/remarks.hpp"

namespace edgewise::formats::ldtk {

struct Picture {
    std::shared_ptr<const std::string> bytes{};  ///< Null if it could not be read.
    Size size{};
};

/// The pictures of a project, each read once for all its levels. What cannot be read is remarked
/// on.
class Pictures {
public:
    Pictures(const Source& source, Remarks& remarks) : source_(source), remarks_(remarks) {}

    /// `file` is as the project names it.
    const Picture& whole(const std::string& file);
    Picture part(const std::string& file, Rect pixels);
    /// One pixel.
    static Picture of_color(Color color);

private:
    Result<Picture> cut(const Picture& picture, Rect pixels);

    const Source& source_;
    Remarks& remarks_;
    std::map<std::string, Picture> files_;
    std::map<std::tuple<const std::string*, int, int, int, int>, Picture> parts_;
    std::map<const std::string*, Image> decoded_;
    std::int64_t bytes_read_ = 0;
    std::int64_t pixels_handled_ = 0;
};

}  // namespace edgewise::formats::ldtk
