#pragma once

#include "edgewise/map/room_graph.hpp"
#include "edgewise/store/file_source.hpp"
#include "edgewise/workspace/detail/form.hpp"

namespace edgewise::workspace {

/// A form to fill in before a command goes on.
struct Dialog {
    std::string title;
    std::string accept;  ///< The caption of the button that goes on.
    /// Called again after each change, since one answer can change the other rows.
    std::function<Fields()> fields;
    std::function<Status()> on_accept = [] { return Status{}; };
};

/// What a workspace needs of the front end that shows it: files, the clipboard and dialogs.
/// A call that asks the user something takes what to do with the answer, because a browser cannot
/// wait for one. It may do that at once and return the result, or later; or never, if cancelled.
struct FrontEnd {
    template <class Answer>
    using Then = std::function<Status(const Answer&)>;

    std::function<void()> start_anew{};
    std::function<void()> open{};
    std::function<void()> open_folder{};  ///< For a format that is one, as a Foundry pack is.
    std::function<void()> open_with_options{};
    std::function<void()> save{};
    std::function<void()> save_as{};
    std::function<void()> export_as{};
    std::function<void()> show_generator{};
    std::function<void()> play{};

    std::function<void(const std::string&)> write_clipboard{};
    std::function<Status(Then<std::string>)> read_clipboard{};
    std::function<Status(const Dialog&)> ask{};
    std::function<Status(std::string_view title, Then<NamedBytes>)> choose_picture{};
    /// Sets the view's biome from a file of the user's choice.
    std::function<Status()> choose_biome{};
    /// Hands a file of the user's choice to Workspace::use_style.
    std::function<Status()> choose_style{};
    /// Answers with the name of a room graph's file, and a way to read it as it is at the time.
    using GraphFile = std::pair<std::string, std::function<Result<RoomGraph>()>>;
    std::function<Status(Then<GraphFile>)> choose_graph{};
    std::function<void(Entity&)> pick_sprites{};
};

}  // namespace edgewise::workspace
