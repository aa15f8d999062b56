#include "edgewise/store/files.hpp"

#include <csignal>
#include <fstream>

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif

#include "support/testing.hpp"

namespace edgewise {
namespace {

namespace fs = std::filesystem;

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const ScratchFolder folder;
    EXPECT_TRUE(refused(read_file(folder / "none.json"), "none.json: cannot read: No such file"));
    EXPECT_TRUE(refused(write_file(folder / "no/such.json", "x"), "such.json: cannot write"));
    EXPECT_TRUE(refused(write_file(folder.path(), "x"), "cannot write"));

    must(write_file(folder / "vast.json", ""));
    fs::resize_file(folder / "vast.json", limits::file_bytes + 1);
    EXPECT_TRUE(refused(read_file(folder / "vast.json"), "512 MiB"));
}

TEST(Files, SavingReplacesAFileByteForByteAndSparesAnotherWritersWork) {
    const ScratchFolder folder;
    const fs::path path = folder.path() / u8"Höhle 洞.json";
    const std::string bytes("a\r\n\n\x1A\0b", 7);
    std::ofstream(folder / ".edgewise-0.tmp") << "theirs";
    must(write_file(path, "old"));
    must(write_file(path, bytes));

    EXPECT_EQ(must(read_file(path)), bytes);
    EXPECT_EQ(fs::file_size(path), bytes.size());
    EXPECT_EQ(must(read_file(folder / ".edgewise-0.tmp")), "theirs");
    EXPECT_EQ(folder.file_count(), 2);
}

#ifdef _WIN32
TEST(Files, AFileThatAnotherProgramHoldsOpenIsLeftWhole) {
    const ScratchFolder folder;
    must(write_file(folder / "crypt.json", "old"));
    const std::ifstream held(folder / "crypt.json");

    EXPECT_TRUE(refused(write_file(folder / "crypt.json", "new"), "crypt.json: cannot write"));
    EXPECT_EQ(must(read_file(folder / "crypt.json")), "old");
    EXPECT_EQ(folder.file_count(), 1);
}
#else
TEST(Files, AWriteThatFailsHalfwayLeavesTheOldFileWhole) {
    const ScratchFolder folder;
    must(write_file(folder / "crypt.json", "old"));

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Status saved = write_file(folder / "crypt.json", std::string(2000, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_TRUE(refused(saved, "crypt.json: cannot write"));
    EXPECT_EQ(must(read_file(folder / "crypt.json")), "old");
    EXPECT_EQ(folder.file_count(), 1);
}

TEST(Files, AReadOnlyFolderOrFileIsLeftAsItIs) {
    const ScratchFolder folder;
    const fs::path file = folder / "crypt.json";
    must(write_file(file, "old"));
    for (const fs::path& guarded : {folder.path(), file}) {
        for (const fs::path& each : {folder.path(), file}) fs::permissions(each, fs::perms::all);
        fs::permissions(guarded, fs::perms{0555});
        // Permissions do not hold root back.
        const bool is_root = geteuid() == 0;
        ASSERT_TRUE(!is_root || seteuid(65534) == 0);
        const Status saved = write_file(file, "new");
        ASSERT_TRUE(!is_root || seteuid(0) == 0);

        EXPECT_TRUE(refused(saved, "crypt.json: cannot write: Permission denied"));
        EXPECT_EQ(must(read_file(file)), "old");
        EXPECT_EQ(folder.file_count(), 1);
    }
}

TEST(Files, SavingKeepsPermissionsAndSymbolicLinks) {
    const ScratchFolder folder;
    const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
    must(write_file(folder / "é real.json", "old"));
    fs::permissions(folder / "é real.json", mine);
    fs::create_symlink("é real.json", folder / "link.json");

    must(write_file(folder / "link.json", "new"));
    EXPECT_TRUE(fs::is_symlink(folder / "link.json"));
    EXPECT_EQ(must(read_file(folder / "é real.json")), "new");
    EXPECT_EQ(fs::status(folder / "é real.json").permissions(), mine);
}
#endif

}  // namespace
}  // namespace edgewise
