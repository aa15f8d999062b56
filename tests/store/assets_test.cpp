#include "edgewise/map/assets.hpp"

#include <fmt/core.h>

#include "edgewise/store/detail/base64.hpp"
#include "edgewise/store/native.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

Result<Dungeon> two_levels_with(std::string_view assets) {
    return parse_dungeon(fmt::format(R"({{"format": "edgewise", "version": 1,
        "levels": [{{"rooms": []}}, {{"rooms": []}}], "assets": [{}]}})",
                                     assets));
}

TEST(Base64, MatchesTheVectorsOfRfc4648) {
    const std::array spelled{"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
    for (std::size_t length = 0; length < spelled.size(); ++length) {
        EXPECT_EQ(detail::to_base64(std::string("foobar", length)), spelled[length]);
        EXPECT_EQ(must(detail::from_base64(spelled[length])), std::string("foobar", length));
    }
    EXPECT_EQ(detail::to_base64("\xFB\xFF\xFE"), "+//+");
}

TEST(Base64, CarriesEveryByteAndRefusesWhatItCannot) {
    std::string bytes;
    for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
    EXPECT_EQ(must(detail::from_base64(detail::to_base64(bytes))), bytes);
    EXPECT_EQ(must(detail::from_base64("\n Zm9v\r\n\tYg \n")), "foob");
    EXPECT_TRUE(refused(detail::from_base64("Zm9vY"), "cut off"));
    EXPECT_TRUE(refused(detail::from_base64("Zg==Zg=="), "'='"));
    EXPECT_TRUE(refused(detail::from_base64("Zm\xC3\xA9"), "byte 0xC3"));
}

TEST(AssetsInFiles, AreWrittenOnceForTheLevelsThatShareThem) {
    const Dungeon dungeon = must(two_levels_with(R"(
        {"name": "both", "tile": [8, 4], "margin": 1, "spacing": 2, "later": 1, "data": "Zm9v"},
        {"name": "own", "levels": [0], "data": "Zg=="}, {"name": "own", "levels": [1], "data": "Zm8="})"));
    const Asset& shared = *dungeon.levels[0].assets().find("both");
    EXPECT_EQ(shared.grid, (SheetGrid{{8, 4}, 1, 2}));
    EXPECT_EQ(shared.bytes, dungeon.levels[1].assets().find("both")->bytes);
    EXPECT_EQ(*dungeon.levels[1].assets().find("own")->bytes, "fo");

    const std::string text = must(write_dungeon(dungeon));
    EXPECT_EQ(text.find("Zm9v"), text.rfind("Zm9v"));
    EXPECT_GT(text.find("\"assets\""), text.rfind("\"rooms\""));
    const Dungeon again = must(parse_dungeon(text));
    for (const int level : {0, 1})
        EXPECT_EQ(again.levels[level].assets(), dungeon.levels[level].assets());
}

TEST(AssetsInFiles, NameThePlaceAndCauseOfBadInput) {
    EXPECT_TRUE(refused(two_levels_with(R"({"name": "a", "data": "?"})"),
                        "/assets/0/data: this is not base64"));
    EXPECT_TRUE(refused(two_levels_with(R"({"name": "a", "data": ""})"), "empty"));
    EXPECT_TRUE(refused(two_levels_with(R"({"name": "", "data": "Zg"})"), "needs a name"));
    EXPECT_TRUE(refused(two_levels_with(R"({"name": "a", "levels": [2], "data": "Zg"})"),
                        "/assets/0/levels/0"));
    EXPECT_TRUE(
        refused(two_levels_with(R"({"name": "a", "levels": [], "data": "Zg"})"), "no level"));
    EXPECT_TRUE(
        refused(two_levels_with(R"({"name": "a", "tile": [0, 8], "data": "Zg"})"), "at least 1x1"));
    EXPECT_TRUE(
        refused(two_levels_with(
                    R"({"name": "a", "data": "Zg"}, {"name": "a", "levels": [1], "data": "Zg"})"),
                "level 1 has two pictures named \"a\""));
}

}  // namespace
}  // namespace edgewise
