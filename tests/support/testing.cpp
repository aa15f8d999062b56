#include "support/testing.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace edgewise {

namespace fs = std::filesystem;

void PrintTo(Tile tile, std::ostream* out) {
    *out << to_string(tile);
}

void PrintTo(Rect rect, std::ostream* out) {
    *out << to_string(rect);
}

void PrintTo(Edge edge, std::ostream* out) {
    *out << to_string(edge);
}

testing::AssertionResult contains(const std::string& text, std::string_view part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "\"" << part << "\" is not in: " << text;
}

Level open_room(int width, int height) {
    Level level;
    must(level.add_room({0, 0, width, height}));
    return level;
}

int seed_count(int usual) {
    const char* asked = std::getenv("EDGEWISE_SEEDS");
    return asked != nullptr ? std::stoi(asked) : usual;
}

fs::path source_folder() {
    return EDGEWISE_SOURCE;
}

void RealFiles::SetUp() {
    if (fs::is_directory(EDGEWISE_DATA)) return;
    ASSERT_EQ(std::getenv("CI"), nullptr) << EDGEWISE_DATA << " is missing";
    GTEST_SKIP() << EDGEWISE_DATA << " is absent";
}

std::vector<fs::path> RealFiles::files(std::string_view folder, std::string_view ending) {
    std::vector<fs::path> found;
    for (const auto& entry : fs::directory_iterator(fs::path(EDGEWISE_DATA) / folder)) {
        if (entry.path().extension() == ending) found.push_back(entry.path());
    }
    std::ranges::sort(found);
    EXPECT_FALSE(found.empty());
    return found;
}

std::map<std::string, std::map<std::string, std::string>> RealFiles::facts(
    std::string_view folder) {
    std::ifstream table(fs::path(EDGEWISE_DATA) / folder / "facts.tsv");
    std::string header;
    std::getline(table, header);
    const auto split_at_tabs = [](const std::string& line) {
        std::vector<std::string> cells;
        std::istringstream row(line + '\t');
        for (std::string cell; std::getline(row, cell, '\t');) cells.push_back(cell);
        return cells;
    };
    const auto names = split_at_tabs(header);
    std::map<std::string, std::map<std::string, std::string>> rows;
    for (std::string line; std::getline(table, line);) {
        const auto cells = split_at_tabs(line);
        for (std::size_t i = 0; i < names.size(); ++i) {
            rows[cells.at(0)][names[i]] = cells.at(i);
        }
    }
    return rows;
}

ScratchFolder::ScratchFolder() {
    do {
        path_ =
            fs::temp_directory_path() / ("edgewise-test-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

int ScratchFolder::file_count() const {
    return static_cast<int>(std::distance(fs::directory_iterator(path_), fs::directory_iterator()));
}

}  // namespace edgewise
