#pragma once

#include "edgewise/workspace/detail/commands.hpp"
#include "edgewise/workspace/detail/frame.hpp"
#include "edgewise/workspace/detail/workspace.hpp"
#include "script/binder.hpp"
#include "script/given_files.hpp"

/// The workspace as a class for the site. Its front end cannot wait for the user, so it leaves
/// errands, which the page reads with the panels and answers later.
namespace edgewise::web {

struct Errand {
    enum class Kind : std::uint8_t {
        start_anew,
        open,
        open_folder,
        open_with_options,
        save,
        export_as,
        write_clipboard,
        read_clipboard,
        choose_picture,
        choose_biome,
        choose_style,
    };
    static constexpr auto kind_names = std::to_array<std::string_view>(
        {"start_anew", "open", "open_folder", "open_with_options", "save", "export_as",
         "write_clipboard", "read_clipboard", "choose_picture", "choose_biome", "choose_style"});

    Kind kind = Kind::open;
    std::string text{};
};

enum class Form : std::uint8_t { tool, inspector, dialog };
inline constexpr auto form_names = std::to_array<std::string_view>({"tool", "inspector", "dialog"});

class Editor : public script::Object {
public:
    static constexpr std::string_view class_name = "Editor";

    Editor();

    script::GivenFiles files;  ///< The style or biome that the user chose.
    workspace::Workspace work;
    std::vector<workspace::Menu> menus;
    ImportOptions importing;

    std::vector<Errand> errands;
    /// Takes the file that the last errand asked for, by its name among those chosen.
    std::function<Status(const std::string& name, script::Files chosen)> awaiting;
    std::optional<workspace::Dialog> dialog;
    /// As the page last got them, since it answers by a row's position.
    std::array<workspace::Fields, form_names.size()> forms;

    workspace::Frames frames;
    /// The pictures of the last frame, which the page still has, and its numbers for them.
    std::map<std::shared_ptr<const Image>, int> sent_pictures;
    int pictures_made = 0;
};

void add_panel_calls(script::Binder bind);
void add_canvas_calls(script::Binder bind);

}  // namespace edgewise::web

template <>
inline constexpr edgewise::detail::Names edgewise::detail::spellings<edgewise::web::Errand::Kind>{
    web::Errand::kind_names};
template <>
inline constexpr edgewise::detail::Names edgewise::detail::spellings<edgewise::web::Form>{
    web::form_names};
