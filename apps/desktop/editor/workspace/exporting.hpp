#pragma once

#include "edgewise/media/print.hpp"
#include "workspace/fields.hpp"
#include "workspace/workspace.hpp"

namespace edgewise::editor {

/// The choices of the Export dialog: every format that can be written, and pictures.
class Exporting {
public:
    Fields fields(const Workspace& work);
    /// ".png"
    std::string ending() const;
    /// "Universal VTT (*.dd2vtt *.uvtt)"
    std::string filter() const;
    [[nodiscard]] Result<Export> write(const Workspace& work,
                                       const std::filesystem::path& path) const;

private:
    int format_ = 0;
    bool one_level_ = false;
    bool for_players_ = false;
    PrintOptions print_;
    std::string picture_prefix_;
    int cell_ = 0;  ///< 0 leaves it to the format.
};

}  // namespace edgewise::editor
