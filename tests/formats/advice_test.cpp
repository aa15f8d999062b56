#include "edgewise/codecs/picture.hpp"
#include "formats/tiled_support.hpp"
#include "support/memory_files.hpp"

namespace edgewise {
namespace {

using namespace std::string_literals;

Result<Import> read_named(std::string_view name, std::string_view bytes) {
    return import_bytes(bytes, name, MemoryFiles());
}

TEST(Advice, PicturesAreNamedWhateverTheyAreCalled) {
    const Image image = must(Image::make({4, 4}, white));
    for (const auto& [kind, name] : {std::pair{PictureKind::png, "a PNG picture"},
                                     {PictureKind::jpeg, "a JPEG picture"},
                                     {PictureKind::webp, "a WebP picture"}}) {
        const Result<Import> read = read_named("map.json", must(encode_picture(image, kind)));
        EXPECT_TRUE(refused(read, name));
        EXPECT_TRUE(refused(read, "Universal VTT"));
    }
    EXPECT_TRUE(refused(read_named("map", "GIF89a\1\0"s), "a GIF picture"));
    EXPECT_TRUE(refused(read_named("map", "%PDF-1.7\n"), "a PDF document"));
    EXPECT_TRUE(refused(read_named("map.SVG", "<?xml version=\"1.0\"?><svg/>"), "an SVG picture"));
}

TEST(Advice, ProjectsSayWhatToExport) {
    EXPECT_TRUE(refused(read_named("", R"({"header": {"creation_build": "1.1"}, "world": {}})"),
                        "a Dungeondraft project: export it as Universal VTT"));
    EXPECT_TRUE(refused(read_named("", R"({"layerController": {}})"), "a Dungeon Scrawl project"));
    const std::string zip_header = "PK\3\4" + std::string(22, '\0') + "\3\0\0\0"s;
    EXPECT_TRUE(refused(read_named("cave", zip_header + "map"), "a Dungeon Scrawl project"));
    EXPECT_TRUE(refused(read_named("cave", zip_header + "art"), "a ZIP archive: unpack it"));
    EXPECT_TRUE(
        refused(read_named("keep.gct", zip_header), "Cartographer project: export it as JSON"));
    EXPECT_TRUE(
        refused(read_named("hall.ldtkl", R"({"layerInstances": []})"), "open the .ldtk file"));
}

TEST(Advice, NeverStandsInTheWayOfAMapOrOfItsFault) {
    EXPECT_EQ(must(read_named("keep.gct", "+-+\n|.|\n+-+\n")).format, "sketch");
    EXPECT_TRUE(refused(read_named("keep.txt", "\xFF\xFE+\0-\0+\0"s), "save it as UTF-8"));
}

}  // namespace
}  // namespace edgewise
