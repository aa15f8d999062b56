#pragma once

#include "edgewise/workspace/detail/workspace.hpp"

namespace edgewise::workspace {

/// The choices of the Export dialog: pictures, and every format that can be written.
class Exporting {
public:
    Fields fields(const Workspace& work);
    /// What the chosen kind of file is called, and its endings.
    FormatInfo format() const;
    /// The files, for the front end to save.
    [[nodiscard]] Result<Output> make(const Workspace& work,
                                      const std::filesystem::path& name) const;

private:
    Fields picture_fields(const Workspace& work);
    Fields map_fields(const Workspace& work);

    int target_ = 0;
    bool one_level_ = false;
    Edition edition_;  ///< Shared, so that "For players" outlasts a change of format.
    RenderRequest picture_;
    std::string plan_style_;  ///< Empty for the one in view.
    ExportOptions options_;
};

}  // namespace edgewise::workspace
