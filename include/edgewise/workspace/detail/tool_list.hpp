#pragma once

#include "edgewise/workspace/detail/form.hpp"
#include "edgewise/workspace/detail/workspace.hpp"

namespace edgewise::workspace {

/// A button of the tool bar.
struct ToolInfo {
    edit::Tool tool;
    std::string_view name;  ///< In lower case, it names the icon too.
    std::string_view key;
    std::string_view hint;
    bool starts_group = false;
    ProbeOptions::Kind probe = ProbeOptions::Kind::off;

    bool is_used_in(const Workspace& work) const;
    void use_in(Workspace& work) const;
};

std::span<const ToolInfo> tool_list();
const ToolInfo& tool_in_use(const Workspace& work);

}  // namespace edgewise::workspace
