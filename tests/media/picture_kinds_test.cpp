// Pictures that are stored in unusual ways show as they do in a browser.
#include "edgewise/media/picture.hpp"
#include "edgewise/store/files.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

std::string fault_bytes(std::string_view name) {
    return must(read_file(source_folder() / "tests/faults" / name));
}

TEST(StoredPictures, SixteenBitsAChannelAreNotTakenForLinearLight) {
    EXPECT_EQ(must(decode_picture(fault_bytes("deep.png"))).at({3, 3}), Color::rgb(0x408020));
}

TEST(StoredPictures, InksBecomeColours) {
    // The colour that Pillow gives.
    const Color color = must(decode_picture(fault_bytes("cmyk.jpg"))).at({16, 16});
    EXPECT_NEAR(color.r, 255, 2);
    EXPECT_NEAR(color.g, 55, 2);
    EXPECT_NEAR(color.b, 55, 2);
    EXPECT_EQ(color.a, 255);
}

TEST(StoredPictures, AreSetUprightByEachExifOrientation) {
    // White, with the first 16 x 16 pixels black and the next 16 of the top row grey.
    Image stored = must(Image::make({48, 32}, white));
    for (const Tile pixel : Rect{0, 0, 32, 16})
        stored.at(pixel) = Color::rgb(pixel.x < 16 ? 0 : 0x808080);
    const std::string plain = must(encode_picture(stored, PictureKind::jpeg));
    const std::map<char, std::string> upright{{1, "#+./.../"},  {2, ".+#/.../"},  {3, ".../.+#/"},
                                              {4, ".../#+./"},  {5, "#./+./../"}, {6, ".#/.+/../"},
                                              {7, "../.+/.#/"}, {8, "../+./#./"}};
    for (const auto& [code, blocks] : upright) {
        using namespace std::string_literals;
        const std::string exif =
            "\xFF\xE1\0\x22"
            "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
            code + "\0\0\0\0\0\0"s;
        const std::string bytes = plain.substr(0, 2) + exif + plain.substr(2);
        const Image image = must(decode_picture(bytes));
        EXPECT_EQ(must(picture_size(bytes)), image.size());
        std::string shown;
        for (int y = 8; y < image.size().h; y += 16, shown += '/') {
            for (int x = 8; x < image.size().w; x += 16)
                shown += "#+."[(image.at({x, y}).g + 64) / 128];
        }
        EXPECT_EQ(shown, blocks) << int{code};
    }
}

}  // namespace
}  // namespace edgewise
