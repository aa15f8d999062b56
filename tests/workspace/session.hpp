#pragma once

#include <gmock/gmock.h>

#include "edgewise/media/host.hpp"
#include "edgewise/workspace/detail/commands.hpp"
#include "edgewise/workspace/detail/frame.hpp"
#include "edgewise/workspace/detail/panels.hpp"
#include "support/testing.hpp"

namespace edgewise::workspace {

/// The first row of that label, or button of that caption.
Field row_of(const Fields& form, std::string_view label);
Names labels_of(const Fields& form);
/// Answers a row as a user would: with text, a choice's words, or a number.
Status answer(const Fields& form, std::string_view label, const std::string& text);
Status answer(const Fields& form, std::string_view label, int number);

/// A front end with no window. Like a browser, it does not wait for a dialog: it keeps it for
/// the test to answer later.
class Session : public testing::Test {
protected:
    Session();

    void open(Level level);
    const Level& level() const { return work.editor.level(); }
    std::vector<Command> commands();
    /// By its name or one of its shortcuts.
    Command command(std::string_view which);
    Status run(std::string_view which);
    void drag(Tile from, Tile to);
    void click(Tile tile) { drag(tile, tile); }

    /// Those of one kind in the next frame. A letter is 6 x 10 pixels.
    template <class Kind>
    std::vector<Kind> shapes() {
        const auto measure = [](std::string_view text) {
            return Size{6 * static_cast<int>(text.size()), 10};
        };
        std::vector<Kind> found;
        for (const Shape& shape : frames_.next(work, measure)) {
            if (const auto* one = std::get_if<Kind>(&shape)) found.push_back(*one);
        }
        return found;
    }

    Workspace work{native_host()};
    std::string clipboard;
    std::optional<Dialog> dialog;
    NamedBytes picture;  ///< What the user would choose.

private:
    Frames frames_;
};

}  // namespace edgewise::workspace
