#include "plan/drawn/furniture.hpp"

#include "edgewise/grid/detail/names.hpp"
#include "edgewise/map/detail/conventions.hpp"

namespace edgewise::plan {
namespace {

const Piece* piece_named(const std::string& text) {
    static const std::map<std::string, std::string_view, std::less<>> other_words{
        {"bookcase", "shelf"},   {"bookshelf", "shelf"},    {"box", "crate"},
        {"campfire", "brazier"}, {"coffin", "sarcophagus"}, {"column", "pillar"},
        {"desk", "table"},       {"fireplace", "hearth"},   {"plant", "bush"},
        {"rock", "boulder"},     {"stool", "chair"},        {"wagon", "cart"},
        {"pot", "urn"},          {"tree", "bush"}};
    std::string words = plain_name(detail::lower_case(text));
    std::ranges::replace(words, '-', ' ');
    if (const auto other = other_words.find(words); other != other_words.end())
        words = other->second;
    for (const auto pieces : {wooden_pieces(), stone_pieces(), loose_pieces()}) {
        const auto found = std::ranges::find(pieces, words, &Piece::name);
        if (found != pieces.end()) return &*found;
    }
    return nullptr;
}

}  // namespace

const Piece* piece_for(const Entity& entity) {
    if (entity.is_creature() || detail::is_trap(entity)) return nullptr;
    const Piece* named = piece_named(entity.name);
    return named != nullptr ? named : piece_named(entity.kind);
}

Symbol piece_symbol(const Piece& piece, Point half, Dice dice) {
    return {std::string(piece.name), [=](const Pen& pen) {
                constexpr double clearance = 0.12;
                Sketch sketch(pen, half - Point{clearance, clearance}, dice);
                if (piece.fit == Piece::Fit::even || piece.fit == Piece::Fit::askew) {
                    const bool askew = piece.fit == Piece::Fit::askew && pen.style().wobble > 0;
                    const Point way = heading(askew ? sketch.dice.roll(-0.04, 0.04) : 0);
                    sketch.pen =
                        pen.at({}, way, right_of(way)).enlarged(2 * std::min(half.x, half.y));
                    sketch.half = {0.5 - clearance, 0.5 - clearance};
                }
                piece.draw(sketch);
            }};
}

}  // namespace edgewise::plan
