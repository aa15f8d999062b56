#pragma once

#include "edgewise/gen/generate.hpp"
#include "edgewise/workspace/detail/front_end.hpp"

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

    Fields fields(Workspace& work);
    /// As one undo step. Generating again straight away replaces the levels that it added.
    [[nodiscard]] Status apply(Workspace& work);
    /// The same with a new seed.
    [[nodiscard]] Status reroll(Workspace& work);

private:
    enum class Source : std::uint8_t { options, this_dungeon, file };

    void roll();
    Field source_field(Workspace& work);

    GenerateOptions options_;
    std::string seed_;
    Source source_ = Source::options;  ///< Of the rooms and their connections.
    FrontEnd::GraphFile graph_file_;
    int theme_ = 0;
    int biome_ = 0;
    bool adds_ = false;
    std::optional<Version> after_adding_;
};

}  // namespace edgewise::workspace
