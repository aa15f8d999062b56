#pragma once

#include "edgewise/gen/generate.hpp"
#include "workspace/fields.hpp"
#include "workspace/workspace.hpp"

namespace edgewise::editor {

/// The choices of the Generate dialog.
class Generating {
public:
    Generating() { roll(); }

    Fields fields();
    /// Takes a new seed.
    void roll();
    /// As one undo step. Generating again straight away replaces the levels that it added.
    [[nodiscard]] Status apply(Workspace& work);

private:
    GenerateOptions options_;
    std::string seed_;
    int fit_ = 1;
    int biome_ = 0;
    bool adds_ = false;
    std::optional<Version> after_adding_;
};

}  // namespace edgewise::editor
