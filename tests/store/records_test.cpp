// Any record goes to JSON and back by its description alone.
#include "edgewise/store/detail/records.hpp"

#include "support/testing.hpp"

namespace edgewise {
namespace {

struct Chest {
    std::string name{};
    Dir facing = Dir::down;
    int gold = 5;
    bool trapped = false;
    int damage = 1;
    std::vector<Item> items{};
    std::optional<Color> glow{};
    Props unknown_keys{};

    friend void fields(detail::Some<Chest> auto& chest, auto visit) {
        visit("name", chest.name, {.required = true, .key = "called"});
        visit("facing", chest.facing);
        visit("gold", chest.gold, {.least = 0, .most = 99});
        visit("trapped", chest.trapped);
        visit.when(chest.trapped)("damage", chest.damage, {.always = true});
        visit("items", chest.items);
        visit("glow", chest.glow, {.since = 3});
    }
    friend bool operator==(const Chest&, const Chest&) = default;
};

std::pair<std::string, int> text_and_version(const Chest& chest) {
    detail::RecordWriter out;
    out.value(chest);
    std::string text = must(out.json.finish());
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
    return {text, out.version};
}

Result<Chest> read_chest(std::string_view text, int version = 1) {
    const Value document = must(detail::parse_json(text));
    return detail::catch_refusal(
        [&] { return detail::RecordReader{version}.as<Chest>(detail::JsonNode(document)); });
}

TEST(Records, LeaveOutDefaultsAndWhatDoesNotApply) {
    EXPECT_EQ(text_and_version({}).first, R"({"called":""})");
    EXPECT_EQ(text_and_version({.facing = Dir::up, .gold = 0, .trapped = true}).first,
              R"({"called":"","facing":"up","gold":0,"trapped":true,"damage":1})");
}

TEST(Records, ComeBackWithTheirUnknownKeysAtEveryDepth) {
    const Chest chest{.name = "oak",
                      .items = {{"rope", {{"feet", 50}}, {{"later", 1}}}},
                      .unknown_keys = {{"lid", true}}};
    EXPECT_EQ(must(read_chest(text_and_version(chest).first)), chest);
}

TEST(Records, AreRefusedAtTheFieldThatIsWrong) {
    EXPECT_TRUE(refused(read_chest("{}"), R"("called" is missing)"));
    EXPECT_TRUE(refused(read_chest(R"({"called": "", "gold": 100})"),
                        "/gold: 100 is outside the limit of 0 to 99"));
    EXPECT_TRUE(refused(read_chest(R"({"called": "", "items": [{"item": 3}]})"), "/items/0/item"));
}

TEST(Records, ALaterFieldRaisesTheVersionOnlyWhereItIsUsed) {
    EXPECT_EQ(text_and_version({}).second, 1);
    const auto [text, version] = text_and_version({.glow = white});
    EXPECT_EQ(version, 3);
    EXPECT_EQ(must(read_chest(text, 3)).glow, white);
    // An older file may have used that key for something of its own.
    EXPECT_NE(must(read_chest(text, 2)).unknown_keys.find("glow"), nullptr);
}

}  // namespace
}  // namespace edgewise
