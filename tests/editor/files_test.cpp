#include "edgewise/store/files.hpp"

#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QProcess>
#include <QTest>

#include "desk.hpp"
#include "edgewise/store/native.hpp"
#include "formats/leveldb_support.hpp"

namespace edgewise::editor {
namespace {

class Keeping : public Desk {
protected:
    QStringList autosaves() const {
        return QDir(qt_path(folder / "state/autosave")).entryList({"*.json"});
    }
};

TEST_F(Keeping, SavesReopensAndListsTheFileAsRecent) {
    drag(tile(1, 1), tile(3, 2));
    EXPECT_TRUE(window->isWindowModified());
    on_file_dialog(folder / "crypt & cave");
    key("Ctrl+S");
    const std::string saved = bytes();
    EXPECT_EQ(must(read_file(folder / "crypt & cave.json")), saved);
    EXPECT_FALSE(window->isWindowModified());
    key("Ctrl+Z");
    EXPECT_TRUE(window->isWindowModified());
    key("Ctrl+Y");
    EXPECT_TRUE(window->close());

    restart();
    choose("welcome", "crypt & cave.json");
    EXPECT_EQ(bytes(), saved);
}

TEST_F(Keeping, ClosingAsksAboutUnsavedWork) {
    open(open_room(2, 2));
    click(tile(4, 4));
    on_message("Save the changes to “level.json”?", QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    on_message("Save the changes", QMessageBox::Cancel);
    key("Ctrl+N");
    EXPECT_EQ(layout().floor_count(), 5);
    on_message("Save the changes", QMessageBox::Save);
    EXPECT_TRUE(window->close());
    EXPECT_EQ(must(read_file(folder / "level.json")), bytes());
}

TEST_F(Keeping, AFailedSaveSaysWhyAndKeepsTheWindowOpen) {
    std::filesystem::create_directory(folder / "gone");
    click(tile(1, 1));
    on_file_dialog(folder / "gone/level.json");
    key("Ctrl+S");
    std::filesystem::remove_all(folder / "gone");
    click(tile(2, 1));
    on_message("Save the changes", QMessageBox::Save);
    on_message("could not be saved");
    EXPECT_FALSE(window->close());
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_EQ(layout().floor_count(), 2);
}

TEST_F(Keeping, ABadFileNamesItsFaultAndKeepsTheOpenWork) {
    click(tile(1, 1));
    must(write_file(
        folder / "bad.json",
        R"({"format": "edgewise", "version": 1, "levels": [{"rooms": [], "start": [9, 9]}]})"));
    on_file_dialog(folder / "bad.json");
    on_message("/levels/0");
    key("Ctrl+O");
    EXPECT_EQ(layout().floor_count(), 1);
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Keeping, SavingAnImportAsksForANameAndBeforeReplacingItsSource) {
    // An import under the ending that a save would get.
    const std::string source = "+-+-+\n|. .|\n+-+-+\n";
    must(write_file(folder / "cell.json", source));
    on_file_dialog(folder / "cell.json");
    key("Ctrl+O");
    click(tile(0, 1));
    on_file_dialog(folder / "cell.json");
    on_message("already exists", QMessageBox::No);
    on_dialog([](QDialog& dialog) { dialog.reject(); });
    key("Ctrl+S");
    on_dialog([](QDialog& dialog) { dialog.accept(); });
    key("Ctrl+S");
    EXPECT_EQ(must(read_file(folder / "cell.json")), source);
    EXPECT_EQ(must(read_file(folder / "cell-edgewise.json")), bytes());
}

TEST_F(Keeping, ATiledMapIsOpenedWithItsSolidLayersNamed) {
    const auto layer = [](const std::string& name, const std::string& cells) {
        return R"({"type": "tilelayer", "width": 3, "height": 1, "name": ")" + name +
               R"(", "data": [)" + cells + "]}";
    };
    must(write_file(
        folder / "map.tmj",
        R"({"type": "map", "orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 8,
                        "tileheight": 8, "tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 8,
                        "tileheight": 8, "tilecount": 1, "columns": 0}], "layers": [)" +
            layer("ground", "1,1,1") + "," + layer("big rocks", "1,0,0") + "," +
            layer("trees", "0,0,1") + "]}"));
    on_file_dialog(folder / "map.tmj");
    on_dialog([](QDialog& dialog) {
        QTest::keyClicks(&control(dialog, "Solid layers"), " big rocks ,trees,\r");
    });
    key("Ctrl+Shift+O");
    EXPECT_THAT(layout().floor_tiles(), testing::ElementsAre(Tile{1, 0}));
}

TEST_F(Keeping, ANewReadersOptionsAreInTheImportForm) {
    must(write_file(folder / "cave.txt", "XXXX\nX00X\nXXXX\n"));
    on_file_dialog(folder / "cave.txt");
    on_dialog(
        [](QDialog& dialog) { QTest::keyClicks(&control(dialog, "Legend"), "rock=X, floor=0\r"); });
    key("Ctrl+Shift+O");
    EXPECT_THAT(layout().floor_tiles(), testing::ElementsAre(Tile{1, 1}, Tile{2, 1}));
}

TEST_F(Keeping, APackThatIsAFolderOpensAndIsSavedBesideIt) {
    std::filesystem::create_directory(folder / "inns");
    const StoreRecords scenes{
        {"!scenes!a", R"({"name": "Inn", "width": 300, "height": 200, "grid": 100, "walls": []})"}};
    for (const NamedBytes& file : leveldb_files(folder / "inns", scenes))
        must(write_file(file.name, file.bytes));
    on_file_dialog(folder / "inns");
    command("Open a Folder…");
    EXPECT_EQ(level().details().name, "Inn");
    EXPECT_EQ(layout().floor_count(), 6);
    on_dialog([](QDialog& dialog) { dialog.accept(); });
    key("Ctrl+S");
    EXPECT_EQ(must(read_file(folder / "inns.json")), bytes());
}

TEST_F(Keeping, SavingAsksBeforeReplacingAnotherProgramsChanges) {
    open(open_room(2, 2));
    click(tile(4, 4));
    const std::filesystem::path file = folder / "level.json";
    must(write_file(file, "theirs"));
    std::filesystem::last_write_time(
        file, std::filesystem::last_write_time(file) + std::chrono::seconds(5));
    on_message("has changed", QMessageBox::Cancel);
    key("Ctrl+S");
    EXPECT_EQ(must(read_file(file)), "theirs");
}

TEST_F(Keeping, OnlyASaveThatWouldLoseAnotherVersionKeepsABackup) {
    open(open_room(2, 2));
    const std::filesystem::path file = folder / "level.json";
    click(tile(4, 4));
    key("Ctrl+S");
    EXPECT_FALSE(std::filesystem::exists(folder / "level.json.bak"));

    must(write_file(file, "theirs"));
    std::filesystem::last_write_time(
        file, std::filesystem::last_write_time(file) + std::chrono::seconds(5));
    on_message("has changed", QMessageBox::Yes);
    on_message("level.json.bak");
    key("Ctrl+S");
    EXPECT_EQ(must(read_file(file)), bytes());
    EXPECT_EQ(must(read_file(folder / "level.json.bak")), "theirs");
}

TEST_F(Keeping, AHandoutExportedOverTheMasterKeepsItAndSaysSo) {
    click(tile(1, 1));
    key("I");
    click(tile(1, 1));
    on_file_dialog(folder / "master.json");
    key("Ctrl+S");
    on_dialog([](QDialog& dialog) {
        choose_in(control(dialog, "Format"), "Edgewise");
        control(dialog, "For players").setProperty("checked", true);
        dialog.accept();
    });
    on_file_dialog(folder / "master.json");
    on_message("already exists", QMessageBox::Yes);
    on_message("master.json.bak");
    key("Ctrl+E");
    EXPECT_NE(must(read_file(folder / "master.json")), bytes());
    EXPECT_EQ(must(read_file(folder / "master.json.bak")), bytes());
    EXPECT_TRUE(window->isWindowModified()) << "the file no longer holds the open work";
}

TEST_F(Keeping, AnExportThatFailsAtOneFileChangesNone) {
    open(open_room(2, 2));
    const Output all = must(export_bytes(editor().dungeon(), folder / "map.tmx", disk()));
    ASSERT_GT(all.files.size(), 1);
    std::filesystem::create_directory(all.files.back().name);
    const int before = folder.file_count();
    on_dialog([](QDialog& dialog) {
        for (const FormatInfo& format : known_formats()) {
            if (format.endings.front() == ".tmx")
                choose_in(control(dialog, "Format"), std::string(format.title).c_str());
        }
        dialog.accept();
    });
    on_file_dialog(folder / "map.tmx");
    on_message("could not be written");
    key("Ctrl+E");
    EXPECT_EQ(folder.file_count(), before);
}

TEST_F(Keeping, EveryWritableFormatIsExportedAndOpensAgain) {
    open(open_room(3, 2));
    for (const FormatInfo& format : known_formats()) {
        if (!format.writable) continue;
        const auto file = folder / (std::string(format.name) += format.endings.front());
        on_dialog([&](QDialog& dialog) {
            choose_in(control(dialog, "Format"), std::string(format.title).c_str());
            dialog.accept();
        });
        on_file_dialog(file);
        const Result<Export> expected = export_file(editor().dungeon(), folder / "by-the-library",
                                                    {.format = std::string(format.name)});
        ASSERT_TRUE(expected) << format.name;
        if (!expected->warnings.empty()) on_message(expected->warnings.front());
        key("Ctrl+E");
        EXPECT_GE(must(import_file(file)).dungeon.levels[0].layout().floor_count(), 6)
            << format.name;
    }
}

TEST_F(Keeping, PicturesAreExportedAndThePlayersOneKeepsNotesOut) {
    Level room = open_room(3, 2);
    must(room.set_contents({1, 1}, {.note = "Trapdoor"}));
    open(std::move(room));
    const auto exported = [&](const char* format, const char* name, bool for_players) {
        on_dialog([=](QDialog& dialog) {
            choose_in(control(dialog, "Format"), format);
            control(dialog, "For players").setProperty("checked", for_players);
            dialog.accept();
        });
        on_file_dialog(folder / name);
        key("Ctrl+E");
        return must(read_file(folder / name));
    };
    EXPECT_TRUE(exported("Plan as PNG", "plan.png", false).starts_with("\x89PNG"));
    EXPECT_TRUE(exported("Tile art as PNG", "art.png", false).starts_with("\x89PNG"));
    EXPECT_TRUE(exported("Plan as PDF, to print", "plan.pdf", false).starts_with("%PDF"));
    EXPECT_TRUE(contains(exported("Plan as SVG", "master.svg", false), "Trapdoor"));
    EXPECT_FALSE(contains(exported("Plan as SVG", "players.svg", true), "Trapdoor"));
}

TEST_F(Keeping, UnsavedWorkComesBackAfterACrashAndSavesToItsFile) {
    open(open_room(2, 2));
    click(tile(4, 4));
    const std::string unsaved = bytes();
    ASSERT_TRUE(eventually([&] { return !autosaves().empty(); }));
    EXPECT_EQ(Autosave::adopt(folder / "state/autosave"), nullptr) << "this window still holds it";

    restart();
    on_message("unsaved work on “level.json”", QMessageBox::No);
    window->files().offer_recovery();
    on_message("unsaved work", QMessageBox::Yes);
    window->files().offer_recovery();
    window->report();
    EXPECT_EQ(bytes(), unsaved);
    EXPECT_TRUE(window->isWindowModified());
    key("Ctrl+S");
    EXPECT_EQ(must(read_file(folder / "level.json")), unsaved);
    EXPECT_TRUE(autosaves().empty());
}

TEST_F(Keeping, DiscardedWorkIsNotOfferedAgain) {
    click(tile(4, 4));
    ASSERT_TRUE(eventually([&] { return !autosaves().empty(); }));
    on_message("Save the changes", QMessageBox::Discard);
    EXPECT_TRUE(window->close());
    EXPECT_TRUE(autosaves().empty());
}

/// Runs `edgewise edit` until it ends, or until it has become the editor.
class Starting : public testing::Test {
protected:
    void start(const std::filesystem::path& program, const QStringList& arguments) {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("XDG_DATA_HOME", qt_path(folder.path()));
        process.setProcessEnvironment(variables);
        process.start(qt_path(program), arguments);
    }
    std::string complaint() {
        process.waitForFinished();
        EXPECT_EQ(process.exitCode(), 2);
        return process.readAllStandardError().toStdString();
    }

    ScratchFolder folder;
    QProcess process;
};

TEST_F(Starting, TheCommandOpensItsFileInTheEditor) {
    must(save_dungeon(Dungeon::of(open_room(2, 2)), folder / "level.json"));
    start(EDGEWISE_PROGRAM, {"edit", qt_path(folder / "level.json")});
    const auto is_recent = [&] {
        return read_file(folder / "edgewise/editor.ini").value_or("").find("level.json") !=
               std::string::npos;
    };
    EXPECT_TRUE(QTest::qWaitFor(is_recent, 30'000));
    process.kill();
    process.waitForFinished();
}

TEST_F(Starting, TheCommandSaysWhatIsMissing) {
    start(EDGEWISE_PROGRAM, {"edit", "nowhere.json"});
    EXPECT_TRUE(contains(complaint(), "nowhere.json: there is no such file"));
    std::filesystem::copy_file(EDGEWISE_PROGRAM, folder / "edgewise");
    for (const std::string name : {"edit", "play"}) {
        start(folder / "edgewise", {qt(name)});
        EXPECT_TRUE(contains(complaint(), name + ": this program is missing"));
    }
}

}  // namespace
}  // namespace edgewise::editor
