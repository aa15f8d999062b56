#pragma once

#include <variant>

#include "edgewise/workspace/detail/mosaic.hpp"

/// All that the canvas shows, as a list of shapes for a front end to paint in order. Places and
/// sizes are in the screen's own pixels.
namespace edgewise::workspace {

struct Stroke {
    enum class Style : std::uint8_t { none, solid, dashed, dotted, rounded };

    Style style = Style::none;
    Color color{};
    double width = 0;
};

struct BoxShape {
    Rect pixels{};
    Color fill = transparent;
    Stroke rim{};
};

struct LineShape {
    std::vector<Point> points{};
    Stroke stroke{};
    bool smooth = true;  ///< False for a line along the grid, which should stay sharp.
};

struct RingShape {
    Point centre{};
    double radius = 0;
    Stroke stroke{};
};

/// One line of text, in the middle of a plate with rounded corners.
struct TextShape {
    static constexpr double font_points = 11;

    Rect pixels{};
    std::string text{};
    Color ink{};
    Color plate = transparent;
};

struct PictureShape {
    /// Each is stretched over its pixels.
    std::vector<std::pair<Rect, std::shared_ptr<const Image>>> parts{};
    double opacity = 1;
    bool has_alpha = false;
    std::optional<std::vector<Rect>> clip{};  ///< If given, it shows only within these.
};

using Shape = std::variant<BoxShape, LineShape, RingShape, TextShape, PictureShape>;
/// The pixels that a line of text takes, in the font of a TextShape.
using MeasureText = std::function<Size(std::string_view)>;

/// Lists the shapes of each frame, and keeps the level's picture from one to the next.
class Frames {
public:
    std::vector<Shape> next(Workspace& work, const MeasureText& measure);

private:
    Mosaic level_picture_;
    Mosaic clip_picture_;
};

}  // namespace edgewise::workspace
