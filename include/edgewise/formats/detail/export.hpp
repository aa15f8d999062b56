#pragma once

#include "edgewise/formats/convert.hpp"

namespace edgewise::detail {

class PlanBackEnd;

/// export_bytes(), which with a back end can also draw a battle map's picture as a plan.
[[nodiscard]] Result<Output> export_with(const PlanBackEnd* back_end, const Dungeon& dungeon,
                                         const std::filesystem::path& name, const FileSource& files,
                                         const ExportOptions& options);

}  // namespace edgewise::detail
