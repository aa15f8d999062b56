#include "edgewise/plan/style.hpp"
#include "support/memory_files.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

TEST(StyleFile, ChangesOnlyTheFieldsThatItNames) {
    PlanStyle expected = must(plan_style("ink"));
    expected.grid = PlanStyle::Grid::none;
    expected.wall_width = 0.2;
    expected[PlanRole::water] = Color::rgb(0x102030, 0x80);
    expected[PlanRole::other_zone] = white;
    const std::string text =
        "{\"base\": \"Ink\", \"grid\": \"none\", \"wall_width\": 0.2,\r\n"
        R"("colors": {"water": "#10203080", "other_zone": "#FFFFFF"}})";
    EXPECT_EQ(must(plan_style(text)), expected);
    EXPECT_EQ(must(plan_style("\xEF\xBB\xBF" + text)), expected);
    EXPECT_EQ(must(plan_style("{}")), PlanStyle());
}

TEST(StyleFile, EachBuiltInStyleSurvivesBeingWritten) {
    for (const std::string_view name : plan_style_names) {
        const PlanStyle style = must(plan_style(name));
        EXPECT_EQ(must(plan_style(must(write_plan_style(style)))), style) << name;
    }
}

TEST(StyleFile, AFaultIsNamedWithItsPlace) {
    const auto error_of = [](const std::string& text) {
        const MemoryFiles files({{"mine.json", text}});
        const Result<PlanStyle> style = read_plan_style(files, "mine.json");
        return style ? "accepted" : to_string(style.error());
    };
    EXPECT_EQ(error_of(R"({"wobble": 3})"),
              "mine.json: /wobble: expected a number from 0 to 0.1, not 3");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"({"wobbel": 0})", "wobbel"},
             {R"({"base": "oil"})", "/base: "},
             {R"({"rock": "oil"})", "hatched"},
             {R"({"colors": {"sky": "#000000"}})", "/colors/sky: no such colour"},
             {R"({"colors": {"wall": "red"}})", "/colors/wall: "},
             {R"({"font": " , "})", "/font: "},
             {R"({"format": "edgewise", "levels": []})", "this is no style"},
             {R"({"version": 2})", "needs a later Edgewise"},
             {"{" + std::string(70000, ' ') + "}", "past the limit of 65536"}}) {
        EXPECT_TRUE(contains(error_of(text), cause));
    }
    EXPECT_TRUE(refused(read_plan_style(MemoryFiles(), "oil"), "plan, ink, blue or outline"));
}

TEST(StyleFile, ANumberThatIsNoneIsRefused) {
    PlanStyle style;
    style.hatch_spacing = std::numeric_limits<double>::quiet_NaN();
    EXPECT_TRUE(refused(style.validate(), "from 0.06 to 0.2"));
}

}  // namespace
}  // namespace edgewise
