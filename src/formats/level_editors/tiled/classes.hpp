#pragma once

#include <map>

#include "formats/level_editors/remarks.hpp"
#include "formats/level_editors/tiled/element.hpp"
#include "formats/resolver.hpp"

namespace edgewise::formats::tiled {

/// Adds what `own` lacks, also inside properties that have members.
void inherit(Props& own, const Props& inherited);

/// The default properties of each class. Tiled keeps them in the project's file, and a map holds
/// only what differs from them.
class Classes {
public:
    Classes() = default;
    /// Those of the project named, or else of the nearest one in the map's folder or above it.
    Classes(Resolver& files, const std::filesystem::path& map, const std::string& named,
            Remarks& remarks);

    /// Adds the defaults of the class to `own`.
    void complete(Props& own, std::string_view type);
    /// An element's properties, with the defaults of those whose value is of a class.
    Props properties_of(const Element& element);

private:
    struct Member {
        Property property;
        std::string type;  ///< Its class, if its value is of one.
    };

    void read_project(Resolver& files, const std::filesystem::path& file);
    void add_defaults(Props& own, std::string_view type, int depth);

    std::map<std::string, std::vector<Member>, std::less<>> members_;
    std::int64_t given_ = 0;
    Remarks* unanswered_ = nullptr;  ///< Set if a project was sought in vain.
};

}  // namespace edgewise::formats::tiled
