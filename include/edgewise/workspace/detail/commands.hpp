#pragma once

#include "edgewise/workspace/detail/workspace.hpp"

namespace edgewise::workspace {

/// Whether a command is on a tool bar as well as in its menu.
enum class OnBar : std::uint8_t { no, icon, icon_and_text, among_tools };

struct Command {
    std::string_view text;  ///< An ampersand comes before the letter that chooses it in its menu.
    std::function<Status()> run;
    std::string_view keys{};  ///< Its shortcuts, with spaces between them: "Ctrl+Shift+Z Ctrl+Y".
    std::string_view icon{};
    OnBar bar = OnBar::no;
    std::function<bool()> enabled{};  ///< Always, if this is empty.
    std::function<bool()> checked{};  ///< Only for a command that is on or off.
    /// What it would act on, to follow the text: "Undo" and "Draw floor".
    std::function<std::string_view()> subject{};
    std::string_view hint{};
    bool slow = false;    ///< It deserves a sign that work is going on.
    bool offered = true;  ///< False if it needs what this front end cannot do.

    /// The text without its ampersand. No two commands share one.
    std::string name() const;
};

struct Menu {
    std::string_view title;
    std::vector<std::vector<Command>> groups;  ///< With a line between each two.
};

/// Every command of the editor. They refer to the workspace, which must outlive them.
std::vector<Menu> menus_of(Workspace& work);

}  // namespace edgewise::workspace
