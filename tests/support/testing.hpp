#pragma once

#include <filesystem>
#include <ostream>

#include <gtest/gtest.h>

#include "edgewise/map/sketch.hpp"

namespace edgewise {

void PrintTo(Tile tile, std::ostream* out);
void PrintTo(Rect rect, std::ostream* out);
void PrintTo(Edge edge, std::ostream* out);

/// The value of a Result that has to be good for the test to go on.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(to_string(result.error()));
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

testing::AssertionResult contains(const std::string& text, std::string_view part);

/// Holds if the result is an error whose text has `part` in it.
template <class T>
testing::AssertionResult refused(const Result<T>& result, std::string_view part) {
    if (result) return testing::AssertionFailure() << "it was not refused";
    return contains(to_string(result.error()), part);
}

inline Sketch sketch(std::string_view text) {
    return must(parse_sketch(text));
}

/// One room from (0,0).
Level open_room(int width, int height);

constexpr Edge east_of(int x, int y) {
    return Edge::of({x, y}, Dir::right);
}

constexpr Edge south_of(int x, int y) {
    return Edge::of({x, y}, Dir::down);
}

/// How many seeds a test tries. EDGEWISE_SEEDS=2000 makes it that many.
int seed_count(int usual);

std::filesystem::path source_folder();

/// Tests on other people's files. They are skipped where those are absent, but fail in CI.
class RealFiles : public testing::Test {
protected:
    void SetUp() override;
    /// The files of one folder with that ending, by name. There must be some.
    static std::vector<std::filesystem::path> files(std::string_view folder,
                                                    std::string_view ending);
    /// A folder's facts.tsv: for each file, its columns by name.
    static std::map<std::string, std::map<std::string, std::string>> facts(std::string_view folder);
};

/// An empty folder that is removed afterwards.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    const std::filesystem::path& path() const { return path_; }
    int file_count() const;

private:
    std::filesystem::path path_;
};

}  // namespace edgewise
