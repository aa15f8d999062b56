#pragma once

#include "edgewise/gen/generate.hpp"
#include "edgewise/workspace/detail/form.hpp"

namespace edgewise::workspace {

class Workspace;

/// Names the contents of a workspace, across the files that it opens.
struct Version {
    int file = 0;
    std::uint64_t state = 0;

    friend bool operator==(Version, Version) = default;
};

/// The choices of the Generate dialog.
class Generating {
public:
    Generating() { roll(); }

    Fields fields();
    /// As one undo step. Generating again straight away replaces the levels that it added.
    [[nodiscard]] Status apply(Workspace& work);
    /// The same with a new seed.
    [[nodiscard]] Status reroll(Workspace& work);

private:
    void roll();

    GenerateOptions options_;
    std::string seed_;
    int biome_ = 0;
    bool adds_ = false;
    std::optional<Version> after_adding_;
};

}  // namespace edgewise::workspace
