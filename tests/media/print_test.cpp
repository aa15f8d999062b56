#include "edgewise/media/print.hpp"

#include "support/testing.hpp"

namespace edgewise {
namespace {

/// The width of each page in points, as the file itself gives it.
std::vector<int> page_widths(const std::string& pdf) {
    constexpr std::string_view box = "/MediaBox [ 0 0 ";
    std::vector<int> widths;
    for (auto at = pdf.find(box); at != std::string::npos; at = pdf.find(box, at + 1)) {
        widths.push_back(std::stoi(pdf.substr(at + box.size(), 8)));
    }
    return widths;
}

TEST(Print, HasAnIndexAndThenAsFewSheetsAsTheMapNeeds) {
    EXPECT_EQ(page_widths(must(print_pdf(open_room(7, 10)))), (std::vector{595, 595}));
    EXPECT_EQ(page_widths(must(print_pdf(open_room(20, 6)))), (std::vector{841, 841, 841}));
    EXPECT_EQ(page_widths(must(print_pdf(open_room(7, 18), {}, {.paper = Paper::letter}))),
              (std::vector{612, 612, 612}));
    EXPECT_EQ(page_widths(must(print_pdf(open_room(50, 50), {}, {.one_page = true}))),
              std::vector{595});
}

TEST(Print, LeavesOutEmptySheets) {
    Level level = open_room(2, 2);
    must(level.add_room({60, 60, 2, 2}));
    EXPECT_EQ(page_widths(must(print_pdf(level))).size(), 3U);
}

TEST(Print, ALongKeyRunsOverPages) {
    Level level = open_room(3, 3);
    std::string note;
    for (int line = 0; line < 200; ++line) note += "A line of the key.\n";
    must(level.set_room_details(0, {.note = note}));
    EXPECT_EQ(page_widths(must(print_pdf(level))).size(), 4U);
    EXPECT_EQ(page_widths(must(print_pdf(level, {.key = false}))).size(), 2U);
}

TEST(Print, RefusesNothingAndFarTooMuch) {
    EXPECT_TRUE(refused(print_pdf(Level()), "no floor"));
    EXPECT_TRUE(refused(print_pdf(open_room(400, 400)), "past the limit of 1000"));
}

}  // namespace
}  // namespace edgewise
