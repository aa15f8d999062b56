#include <fmt/core.h>

#include "edgewise/store/detail/json_node.hpp"
#include "output/edition.hpp"

namespace edgewise {

Result<Output> export_map(const Dungeon& dungeon, const ExportRequest& request, const Host& host) {
    if (!request.level && request.edition == Edition{})
        return export_bytes(dungeon, request.name, host.files, request.options);
    return detail::catch_refusal([&] {
        Warnings warnings;
        std::optional<int> level = request.level;
        Dungeon edition = output::edition_of(dungeon, request.edition, level, request.options.biome,
                                             host, warnings);
        const int links = level ? detail::or_refuse(keep_only_level(edition, *level)) : 0;
        if (links > 0) {
            warnings.push_back(
                fmt::format("dropped {} link{} to other levels", links, links == 1 ? "" : "s"));
        }
        Output made =
            detail::or_refuse(export_bytes(edition, request.name, host.files, request.options));
        made.warnings.insert(made.warnings.begin(), warnings.begin(), warnings.end());
        return made;
    });
}

}  // namespace edgewise
