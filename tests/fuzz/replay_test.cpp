// What the fuzzer starts from, and every input with which it once found a fault.
#include "edgewise/store/files.hpp"
#include "fuzz/readers.hpp"
#include "support/testing.hpp"

namespace edgewise::fuzz {
namespace {

namespace fs = std::filesystem;

class Fuzzed : public testing::TestWithParam<std::string> {
protected:
    Fuzzed() { fs::copy(home / "beside", folder.path()); }

    std::vector<fs::path> inputs(std::string_view kind) const {
        const fs::path place = home / kind / GetParam();
        if (!fs::exists(place)) return {};
        return {fs::directory_iterator(place), {}};
    }
    bool accepts(const fs::path& input) const {
        return feed(GetParam(), must(read_file(input)), folder.path());
    }

    const fs::path home = source_folder() / "tests/fuzz";
    ScratchFolder folder;
};

TEST_P(Fuzzed, SeedsAreAcceptedAndFindingsStayMended) {
    EXPECT_FALSE(inputs("seeds").empty());
    for (const fs::path& seed : inputs("seeds")) EXPECT_TRUE(accepts(seed)) << seed;
    for (const fs::path& finding : inputs("findings")) {
        EXPECT_EQ(accepts(finding), finding.stem().string().starts_with("accepted-")) << finding;
    }
}

INSTANTIATE_TEST_SUITE_P(Readers, Fuzzed, testing::ValuesIn(reader_names()));

}  // namespace
}  // namespace edgewise::fuzz
