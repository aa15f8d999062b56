#include "edgewise/workspace/detail/icons.hpp"

#include <map>
#include <utility>

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/grid/detail/numbers.hpp"

namespace edgewise::workspace {
namespace {

/// On a square of 24. M moves, L draws a line, Q a curve, Z closes; R is a box and C a circle.
/// Then a word paints what was traced: `line`, `bold`, `dash`, `ink`, or a colour to fill with.
const std::map<std::string_view, std::string_view> icon_drawings{
    {"edgewise",
     "R 2 2 20 20 sky M 2 14 L 2 2 L 22 2 L 22 22 L 2 22 Z M 12 2 L 12 9 M 12 17 L 12 22 bold R 10 "
     "9 4 8 amber"},
    {"select", "M 6 3 L 6 18 L 10 14.5 L 13 21 L 15.5 20 L 12.6 13.6 L 18 13.5 Z white"},
    {"draw", "R 3 9 12 12 sky M 10 15 L 11 11 L 19 3 L 22 6 L 14 14 Z amber"},
    {"floor", "R 4 4 16 16 sky M 12 4 L 12 20 M 4 12 L 20 12 line"},
    {"round", "C 12 12 8.5 sky M 12 3.5 L 12 20.5 M 3.5 12 L 20.5 12 line"},
    {"polygon",
     "M 4 9 L 13 3 L 21 10 L 17 20 L 7 19 Z sky C 4 9 1.8 C 13 3 1.8 C 21 10 1.8 C 17 20 1.8 C 7 "
     "19 1.8 ink"},
    {"furniture", "R 7 3 10 9 R 5 12 14 3.5 amber M 7 16 L 7 21.5 M 17 16 L 17 21.5 line"},
    {"lamp",
     "M 9 6 Q 12 0 15 6 line M 8 6 L 16 6 L 18 20 L 6 20 Z amber M 12 10 Q 16 16 12 17 Q 8 16 12 "
     "10 Z white"},
    {"label", "M 5 20 L 12 4 L 19 20 M 8 14.5 L 16 14.5 bold"},
    {"wall", "R 4 4 16 16 dash M 4 20 L 4 4 L 20 4 bold"},
    {"door", "M 2 12 L 6 12 M 18 12 L 22 12 bold R 6 8.5 12 7 amber"},
    {"split", "R 3 5 7 14 sky R 14 5 7 14 amber M 12 2 L 12 22 dash"},
    {"merge",
     "R 2 5 20 14 sky M 5 12 L 10 12 M 8 9.5 L 10.5 12 L 8 14.5 M 19 12 L 14 12 M 16 9.5 L 13.5 12 "
     "L 16 14.5 line"},
    {"entity", "M 5 21 Q 5 12 12 12 Q 19 12 19 21 Z C 12 7 4 red"},
    {"item", "M 11 12 L 22 12 M 17 12 L 17 16 M 21 12 L 21 17 line C 7 12 4.5 amber"},
    {"button", "R 4 4 16 16 white C 12 12 4.5 violet"},
    {"link", "M 3 21 L 3 16 L 8 16 L 8 11 L 13 11 L 13 6 L 21 6 L 21 21 Z sky"},
    {"start", "M 6 3 L 6 22 line M 6 4 L 20 8.5 L 6 13 Z green"},
    {"exit", "R 4 3 10 18 red M 10 12 L 22 12 M 18.5 8.5 L 22 12 L 18.5 15.5 line"},
    {"note", "M 4 4 L 20 4 L 20 15 L 15 20 L 4 20 Z amber M 8 9 L 16 9 M 8 13 L 13 13 line"},
    {"terrain", "M 2 19 L 9 6 L 13 13 L 16 10 L 22 19 Z amber"},
    {"ground",
     "R 3 4 18 16 sky M 6 10 Q 9 6 12 10 Q 15 14 18 10 M 6 15 Q 9 11 12 15 Q 15 19 18 15 line"},
    {"zone", "R 3 4 18 16 dash R 7 8 10 8 green"},
    {"vault", "R 3 4 18 16 amber C 12 12 3.5 white M 12 12 L 14 10 line"},
    {"path", "M 5 19 L 5 12 L 19 12 L 19 5 dash C 5 19 2.5 green C 19 5 2.5 red"},
    {"sight", "M 2 12 Q 12 1 22 12 Q 12 23 2 12 Z white C 12 12 3.2 sky"},
    {"area", "M 4 20 L 8 3 Q 19 5 21 16 Z red C 4.5 19.5 2.5 sky"},
    {"light",
     "M 10 14 L 11 22 L 13 22 L 14 14 Z white M 12 2 Q 19 9 16 12.5 Q 12 16 8 12.5 Q 5 9 12 2 Z "
     "amber"},
    {"new", "M 5 3 L 14 3 L 19 8 L 19 21 L 5 21 Z white M 14 3 L 14 8 L 19 8 line"},
    {"open",
     "M 3 5 L 9 5 L 11 8 L 20 8 L 20 19 L 3 19 Z white M 3 19 L 6 11 L 23 11 L 20 19 Z amber"},
    {"save", "M 4 4 L 17 4 L 20 7 L 20 20 L 4 20 Z sky R 8 4 7 5 R 8 13 8 7 white"},
    {"export", "M 4 13 L 4 20 L 20 20 L 20 13 M 12 15 L 12 3 M 8 7 L 12 3 L 16 7 line"},
    {"undo", "M 9 4 L 4 9 L 9 14 M 4 9 L 14 9 Q 20 9 20 14.5 Q 20 20 14 20 L 10 20 line"},
    {"redo", "M 15 4 L 20 9 L 15 14 M 20 9 L 10 9 Q 4 9 4 14.5 Q 4 20 10 20 L 14 20 line"},
    {"cut", "M 7 3 L 15.5 16 M 17 3 L 8.5 16 C 6.5 18 3 C 17.5 18 3 line"},
    {"copy", "R 4 3 11 14 white R 9 7 11 14 sky"},
    {"paste", "R 5 5 14 16 amber R 9 3 6 4 white"},
    {"rotate",
     "M 20 9 Q 17 4 12 4 Q 4 4 4 12 Q 4 20 12 20 Q 17 20 19 16 M 20 3.5 L 20 9 L 14.5 9 line"},
    {"mirror", "M 9 6 L 9 18 L 2 18 Z sky M 15 6 L 15 18 L 22 18 Z white M 12 2 L 12 22 dash"},
    {"flip", "M 6 9 L 18 9 L 18 2 Z sky M 6 15 L 18 15 L 18 22 Z white M 2 12 L 22 12 dash"},
    {"plan", "R 3 4 18 16 white M 11 4 L 11 10 M 11 15 L 11 20 M 11 15 L 21 15 line"},
    {"tiles", "R 3 4 9 8 R 12 12 9 8 green R 12 4 9 8 R 3 12 9 8 amber"},
    {"fit",
     "M 3 9 L 3 3 L 9 3 M 15 3 L 21 3 L 21 9 M 21 15 L 21 21 L 15 21 M 9 21 L 3 21 L 3 15 line R 8 "
     "8 8 8 sky"},
    {"generate",
     "R 4 4 16 16 white C 8.5 8.5 1.5 C 12 12 1.5 C 15.5 15.5 1.5 C 15.5 8.5 1.5 C 8.5 15.5 1.5 "
     "ink"},
    {"play", "M 7 4 L 20 12 L 7 20 Z green"},
    {"add", "M 12 6 L 12 18 M 6 12 L 18 12 line"},
    {"problem", "M 12 3 L 22 20 L 2 20 Z amber M 12 9 L 12 14 M 12 17 L 12 17.1 line"},
    {"sound", "C 12 12 9 green M 8 12 L 11 15 L 16 9 line"},
};

const std::map<std::string_view, Color> icon_fills{{"white", white},
                                                   {"sky", Color::rgb(0xB5D7F5)},
                                                   {"amber", Color::rgb(0xF5CB7A)},
                                                   {"red", Color::rgb(0xF0988C)},
                                                   {"green", Color::rgb(0x9AD6A0)},
                                                   {"violet", Color::rgb(0xC0A6EE)}};

IconLayer painted(plan::Shape shape, std::string_view how) {
    IconLayer layer{.shape = std::move(shape), .inked = how == "ink", .dotted = how == "dash"};
    if (!layer.inked) layer.width = how == "bold" ? 2.8 : 1.4;
    if (const auto fill = icon_fills.find(how); fill != icon_fills.end()) layer.fill = fill->second;
    return layer;
}

}  // namespace

std::vector<IconLayer> icon_layers(std::string_view name) {
    const auto found = icon_drawings.find(detail::lower_case(name));
    std::string_view rest = found != icon_drawings.end() ? found->second : "";
    const auto word = [&] {
        const std::string_view first = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(first.size() + 1, rest.size()));
        return first;
    };
    const auto number = [&] { return detail::parse_number<double>(word()).value_or(0); };
    const auto point = [&] { return Point{number(), number()}; };

    std::vector<IconLayer> layers;
    plan::Shape shape;
    while (!rest.empty()) {
        const std::string_view verb = word();
        if (verb.size() > 1) {
            layers.push_back(painted(std::exchange(shape, {}), verb));
            continue;
        }
        const Point first = verb == "Z" ? Point{} : point();
        switch (verb[0]) {
            case 'M': shape.move(first); break;
            case 'L': shape.line(first); break;
            case 'R': shape.box(first, first + point()); break;
            case 'C': shape.circle(first, number()); break;
            case 'Q': {
                const Point end = point();
                const auto towards = [&](Point from) { return from + (first - from) * (2.0 / 3); };
                shape.curve(towards(shape.points.back()), towards(end), end);
                break;
            }
            default: shape.close();
        }
    }
    return layers;
}

}  // namespace edgewise::workspace
