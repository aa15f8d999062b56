// Saves that go wrong half way. A limit on the size of files makes that happen at a chosen byte:
// the system kills the writer there or, if the signal is ignored, acts as if the disk were full.
#include "program.hpp"

namespace edgewise {
namespace {

namespace fs = std::filesystem;

class Faults : public Program {
protected:
    struct Save {
        const char* arguments;
        const char* file;
    };
    static constexpr std::array saves{
        Save{"generate --seed 2 -o out.json", "out.json"},
        Save{"convert raid.json out.tmx --cell 4", "out.tmx"},
        Save{"convert raid.json out.dd2vtt --cell 4", "out.dd2vtt"},
        Save{"convert raid.json scene.json --to foundry --cell 50", "scene.json"},
        Save{"render raid.json --cell 4 -o out.png", "out.png"},
        Save{"render raid.json --one-page -o out.pdf", "out.pdf"},
        Save{"catalogue -o out.xml", "out.xml"}};

    void SetUp() override {
        ASSERT_EQ(run("generate --seed 1 --rooms 5 -o raid.json").status, 0);
        for (const Save& save : saves) write(save.file, "old");
    }
};

TEST_F(Faults, BeingKilledInTheMiddleOfASaveLeavesTheOldFileWhole) {
    for (const auto& [arguments, file] : saves) {
        EXPECT_GT(run(arguments, "ulimit -c 0; ulimit -f 2").status, 128) << arguments;
        EXPECT_EQ(read(file), "old") << arguments;
    }
    EXPECT_EQ(run(saves[0].arguments).status, 0) << "what they left behind is not in the way";
    EXPECT_EQ(run("check out.json").status, 0);
}

TEST_F(Faults, AFullDiskLeavesTheOldFileWholeAndNoTemporaryOne) {
    for (const auto& [arguments, file] : saves) {
        const Outcome outcome = run(arguments, "trap '' XFSZ; ulimit -f 2");
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_TRUE(contains(outcome.err, "cannot write: File too large"));
        EXPECT_EQ(read(file), "old") << arguments;
    }
    for (const auto& entry : fs::directory_iterator(folder.path()))
        EXPECT_NE(entry.path().extension(), ".tmp");
}

}  // namespace
}  // namespace edgewise
