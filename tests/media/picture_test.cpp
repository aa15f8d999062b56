#include "edgewise/media/picture.hpp"

#include "edgewise/store/files.hpp"
#include "support/testing.hpp"

namespace edgewise {
namespace {

constexpr Color left_half = Color::rgb(0xC03020);
constexpr Color right_half = Color::rgb(0x2040D0);

std::string two_halves(PictureKind kind) {
    Image image = Image::make({64, 48}, left_half).value();
    for (const Tile pixel : Rect{32, 0, 32, 48}) image.at(pixel) = right_half;
    return encode_picture(image, kind).value();
}

int color_distance(Color a, Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
}

class Pictures : public ::testing::TestWithParam<PictureKind> {};

TEST_P(Pictures, AreToldByTheirBytesAndComeBack) {
    const std::string bytes = two_halves(GetParam());
    EXPECT_EQ(picture_kind(bytes), GetParam());
    EXPECT_EQ(picture_size(bytes).value(), (Size{64, 48}));
    const Image image = decode_picture(bytes).value();
    EXPECT_LE(color_distance(image.at({5, 40}), left_half), 9);
    EXPECT_LE(color_distance(image.at({60, 3}), right_half), 9);
}

TEST_P(Pictures, CutShortAreRefused) {
    const std::string bytes = two_halves(GetParam());
    for (std::size_t kept = 0; kept + 20 < bytes.size(); ++kept) {
        EXPECT_FALSE(decode_picture(bytes.substr(0, kept))) << kept << " of " << bytes.size();
    }
}

INSTANTIATE_TEST_SUITE_P(EveryKind, Pictures,
                         ::testing::Values(PictureKind::png, PictureKind::jpeg, PictureKind::webp));

TEST(PictureLimits, AHeaderPastTheLimitIsRefusedBeforeUnpacking) {
    std::string bytes = two_halves(PictureKind::jpeg);
    bytes.replace(bytes.find("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60");
    EXPECT_TRUE(refused(picture_size(bytes), "60000x60000 pixels is past"));
    EXPECT_EQ(decode_picture(bytes).error().kind, Error::Kind::limit);
}

TEST(PictureLimits, OtherKindsAreRefusedWithTheKindsThatWillDo) {
    EXPECT_TRUE(refused(decode_picture("GIF89a"), "PNG, JPEG or WebP"));
}

TEST(Pictures, AreSavedAsTheKindThatTheEndingNames) {
    const ScratchFolder folder;
    const Image image = must(Image::make({3, 2}, white));
    for (const auto& [name, kind] : {std::pair{"a.png", PictureKind::png},
                                     {"a.JPEG", PictureKind::jpeg},
                                     {"a.webp", PictureKind::webp}}) {
        must(save_picture(image, folder / name));
        EXPECT_EQ(picture_kind(must(read_file(folder / name))), kind);
    }
    EXPECT_TRUE(refused(save_picture(image, folder / "a.gif"), "a.gif: a picture's name ends in"));
}

}  // namespace
}  // namespace edgewise
