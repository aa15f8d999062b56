// Commands that would destroy their own input, or a file of the user's beside their output.
#include "program.hpp"

namespace edgewise {
namespace {

class Backups : public Program {
protected:
    void SetUp() override { ASSERT_EQ(run("generate --rooms 4 --levels 2 -o a.json").status, 0); }

    /// Holds if the command runs, changes `file`, and says that the old bytes are in `backup`.
    testing::AssertionResult keeps(const std::string& arguments, const std::string& file,
                                   const std::string& backup) const {
        const std::string old = read(file);
        const Outcome outcome = run(arguments);
        if (outcome.status != 0) return testing::AssertionFailure() << outcome.err;
        if (read(file) == old) return testing::AssertionFailure() << "it is not replaced";
        if (read(backup) != old) return testing::AssertionFailure() << "the backup differs";
        return contains(outcome.err, "backup: " + backup);
    }
};

TEST_F(Backups, TheMasterFileSurvivesItsPlayerVersionAndEveryLaterMistake) {
    using std::filesystem::perms;
    const std::string master = read("a.json");
    std::filesystem::permissions(folder / "a.json", perms::owner_read | perms::owner_write);
    EXPECT_TRUE(keeps("convert a.json a.json --player", "a.json", "a.json.bak"));
    EXPECT_TRUE(keeps("convert ./a.json a.json --subdivide 2", "a.json", "a.json.bak2"));
    EXPECT_EQ(read("a.json.bak"), master);
    EXPECT_EQ(std::filesystem::status(folder / "a.json.bak").permissions(),
              perms::owner_read | perms::owner_write);
}

TEST_F(Backups, AnInputIsKnownUnderAnotherName) {
    std::filesystem::create_symlink("a.json", folder / "link.json");
    EXPECT_TRUE(keeps("convert a.json link.json --player", "a.json", "link.json.bak"));
}

TEST_F(Backups, EveryCommandKeepsWhatItRead) {
    ASSERT_EQ(run("convert a.json s.json --to foundry --level 0 --cell 4").status, 0);
    EXPECT_TRUE(keeps("render s.json -o s-map.png --cell 4", "s-map.png", "s-map.png.bak"));
    EXPECT_TRUE(keeps("convert s.json s.json", "s.json", "s.json.bak"));

    ASSERT_EQ(run("biome crypt -o b").status, 0);
    write("b/biome.json", read("b/biome.json") + "\n\n");
    EXPECT_TRUE(keeps("biome b -o b --force", "b/biome.json", "b/biome.json.bak"));
    EXPECT_TRUE(
        keeps("render a.json --biome b --cell 2 -o b/crypt.png", "b/crypt.png", "b/crypt.png.bak"));

    ASSERT_EQ(run("catalogue -o c.xml").status, 0);
    write("c.xml", read("c.xml") + "<!-- mine -->");
    EXPECT_TRUE(keeps("catalogue c.xml -o c.xml", "c.xml", "c.xml.bak"));

    write("t.txt", "+-+-+-+-+\n|. . . .|\n+ + + + +\n|. . . .|\n+ + + + +\n|. . . .|\n+-+-+-+-+\n");
    EXPECT_TRUE(keeps("generate --template t.txt -o t.txt", "t.txt", "t.txt.bak"));
}

TEST_F(Backups, ACompanionIsKeptUnlessItIsOursAndUnchanged) {
    write("a-level1.tmx", "my own");
    EXPECT_TRUE(keeps("convert a.json a.tmx --cell 2", "a-level1.tmx", "a-level1.tmx.bak"));

    const int files = folder.file_count();
    const std::string tiles = read("a-tiles.png");
    EXPECT_FALSE(contains(run("convert a.json a.tmx --cell 3").err, "backup"));
    EXPECT_NE(read("a-tiles.png"), tiles);
    EXPECT_EQ(folder.file_count(), files);

    write("a-tiles.png", "painted over");
    EXPECT_TRUE(keeps("convert a.json a.tmx --cell 2", "a-tiles.png", "a-tiles.png.bak"));
}

TEST_F(Backups, NoneIsMadeOfAFileThatWasNamedOrThatStaysTheSame) {
    write("b.json", "old");
    EXPECT_EQ(run("convert a.json b.json").status, 0);
    EXPECT_EQ(run("convert a.json a.json").status, 0);
    EXPECT_EQ(folder.file_count(), 2);
}

TEST_F(Backups, PlayersAreNotHandedTheKeyOfAnEarlierExportUnawares) {
    const std::string command = "convert a.json s.json --to foundry --level 0 --cell 4";
    write("s-notes.txt", "my own");
    ASSERT_EQ(run(command).status, 0);
    const std::string warnings = run(command + " --player").err;
    EXPECT_TRUE(contains(warnings, "s-key.json is from another export, and may hold secrets"));
    EXPECT_FALSE(contains(warnings, "s-map.png is from"));
    EXPECT_FALSE(contains(warnings, "s-notes.txt"));
}

}  // namespace
}  // namespace edgewise
