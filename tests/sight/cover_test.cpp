#include "edgewise/sight/cover.hpp"

#include "support/testing.hpp"

namespace edgewise {
namespace {

/// Of the target at t from the attacker at a.
Cover cover_in(std::string_view text, Size attacker = {}, Size target = {}) {
    const Sketch s = sketch(text);
    return cover(s.level.layout(), Rect::at(s.labels.at('a'), attacker),
                 Rect::at(s.labels.at('t'), target));
}

TEST(Cover, ACorridorGivesNoneAndAWallFull) {
    EXPECT_EQ(cover_in("+-+-+-+\n|a . t|\n+-+-+-+"), Cover::none);
    EXPECT_EQ(cover_in("+-+-+-+\n|a .|t|\n+-+-+-+"), Cover::full);
    EXPECT_EQ(cover_in("+-+-+-+\n|a .~t|\n+-+-+-+"), Cover::full);
}

TEST(Cover, ALowWallSheltersWhoeverIsBehindIt) {
    EXPECT_EQ(cover_in("+-+-+-+\n|a .=t|\n+-+-+-+"), Cover::half);
    EXPECT_EQ(cover_in("+-+-+-+\n|a .wt|\n+-+-+-+"), Cover::half);
    EXPECT_EQ(cover_in("+-+-+-+\n|a .Bt|\n+-+-+-+"), Cover::half);
    EXPECT_EQ(cover_in("+-+-+-+\n|a=. t|\n+-+-+-+"), Cover::none);
    EXPECT_EQ(cover_in("+-+-+\n|a=t|\n+-+-+"), Cover::half);
}

TEST(Cover, AWallEndThatHidesACornerGivesHalf) {
    const std::string_view text = R"(
        +-+-+-+
        |a .|.|
        + + + +
        |. . t|
        +-+-+-+
    )";
    EXPECT_EQ(cover_in(text), Cover::half);
    EXPECT_EQ(cover_in(text, {1, 2}), Cover::none);
}

TEST(Cover, ALargeTargetPartlyHiddenHasHalf) {
    const std::string_view text = R"(
        +-+-+-+
        |a . t|
        +-+-+ +
            |.|
            +-+
    )";
    EXPECT_EQ(cover_in(text), Cover::none);
    EXPECT_EQ(cover_in(text, {}, {1, 2}), Cover::half);
}

}  // namespace
}  // namespace edgewise
