// Levels, biomes and catalogues as people's editors save them.
#include "edgewise/store/detail/json.hpp"
#include "edgewise/store/files.hpp"
#include "program.hpp"

namespace edgewise {
namespace {

class TypedFiles : public Program {
protected:
    struct Kind {
        const char* sample;
        const char* rewriting;  ///< Writes the result from "in".
        const char* result;
    };
    static constexpr std::array kinds{
        Kind{"level.json", "convert in out --to edgewise", "out"},
        Kind{"biome/biome.json", "biome ./in -o out", "out/biome.json"},
        Kind{"catalogue.xml", "catalogue in -o out", "out"}};

    static std::string sample(std::string_view name) {
        return must(read_file(source_folder() / "tests/compatibility/0.1" / name));
    }
    std::string rewritten(const Kind& kind, std::string_view text) const {
        std::filesystem::remove_all(folder / "out");
        write("in", text);
        write("sheet.png", sample("biome/sheet.png"));
        const Outcome outcome = run(kind.rewriting);
        return outcome.status == 0 ? read(kind.result) : outcome.err;
    }
};

TEST_F(TypedFiles, LineEndingsAByteOrderMarkAndTheOrderOfKeysChangeNothing) {
    for (const Kind& kind : kinds) {
        const std::string text = sample(kind.sample);
        const std::string clean = rewritten(kind, text);
        EXPECT_TRUE(contains(clean, text.starts_with('<') ? "薬" : "wall"));

        std::string windows = "\xEF\xBB\xBF";
        for (const char byte : text) windows += byte == '\n' ? "\r\n" : std::string(1, byte);
        EXPECT_EQ(rewritten(kind, windows), clean);
        if (const Result<Value> json = detail::parse_json(text)) {
            // That sorts the keys, which puts the version last and the assets first.
            EXPECT_EQ(rewritten(kind, must(detail::JsonWriter().value(*json).finish())), clean);
        }
    }
}

TEST_F(TypedFiles, OtherEncodingsAreNamedAsTheCause) {
    for (const Kind& kind : kinds) {
        std::string text = sample(kind.sample);
        std::string utf16 = "\xFF\xFE";
        for (const char byte : text) utf16 += {byte, '\0'};
        EXPECT_TRUE(contains(rewritten(kind, utf16), "save it as UTF-8"));
        const std::string latin1 = text.replace(text.find('\xC3'), 2, "\xE9");
        EXPECT_TRUE(contains(rewritten(kind, latin1), "UTF-8"));
    }
}

TEST_F(TypedFiles, AMisspeltKeyIsKeptAndMentioned) {
    write("a.json", R"({"format": "edgewise", "version": 1, "levels": [{
        "rooms": [{"id": 1, "rects": [[0, 0, 2, 1]]}],
        "edges": [{"between": [[0, 0], [1, 0]], "kind": "door", "secert": true}]}]})");
    EXPECT_TRUE(contains(run("convert a.json b.json").err, "mean nothing to Edgewise: \"secert\""));
    EXPECT_TRUE(contains(read("b.json"), "\"secert\": true"));
}

TEST_F(TypedFiles, ANameCannotCommandTheTerminal) {
    write("a.json", R"({"format": "edgewise", "version": 1, "name": "é\u001b[2J",
                        "levels": [{"rooms": [], "\u0007": 1}]})");
    const Outcome outcome = run("info a.json");
    EXPECT_TRUE(contains(outcome.out, R"(é\x1b[2J)"));
    EXPECT_TRUE(contains(outcome.err, R"("\x07")"));
}

}  // namespace
}  // namespace edgewise
