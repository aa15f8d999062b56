#include "session.hpp"

namespace edgewise::workspace {
namespace {

class Overlays : public Session {
protected:
    Point middle_of(Tile tile) const {
        return work.viewport.pixel_of({tile.x + 0.5, tile.y + 0.5});
    }
};

TEST_F(Overlays, ThePathProbeDrawsItsRouteAndSaysItsCost) {
    open(open_room(4, 1));
    must(run("P"));
    click({0, 0});
    work.editor.point_at(Point{3.5, 0.5});
    const std::vector<LineShape> lines = shapes<LineShape>();
    ASSERT_EQ(lines.size(), 1);
    EXPECT_THAT(lines[0].points, testing::ElementsAre(middle_of({0, 0}), middle_of({1, 0}),
                                                      middle_of({2, 0}), middle_of({3, 0})));
    EXPECT_EQ(shapes<TextShape>().back().text, "cost 3");

    must(answer(tool_fields(work), "More rules…", 0));
    must(answer(dialog->fields(), "Step cost", 5));
    EXPECT_EQ(shapes<TextShape>().back().text, "cost 3");
    must(dialog->on_accept());
    EXPECT_EQ(shapes<TextShape>().back().text, "cost 15, out of reach");
}

TEST_F(Overlays, ARoomsNameKeepsOffWhatStandsInIt) {
    Level room = open_room(6, 2);
    must(room.set_room_details(0, {.name = "Hall"}));
    must(room.add_entity({.at = {0, 0}, .size = {2, 1}}));
    open(std::move(room));
    const std::vector<TextShape> names = shapes<TextShape>();
    ASSERT_EQ(names.size(), 1);
    EXPECT_EQ(names[0].text, "1 · Hall");
    EXPECT_EQ(work.viewport.camera().tile_at(names[0].pixels.corner()), (Tile{2, 0}));
    must(run("Room Names"));
    EXPECT_TRUE(shapes<TextShape>().empty());
}

TEST_F(Overlays, OnlyThisLevelsProblemsInViewAreRinged) {
    open(open_room(3, 3));
    work.problems = {{0, {1, 1}}, {1, {2, 2}}, {0, {900, 1}}};
    const std::vector<RingShape> rings = shapes<RingShape>();
    ASSERT_EQ(rings.size(), 1);
    EXPECT_EQ(rings[0].centre, middle_of({1, 1}));
}

TEST_F(Overlays, TheLevelsPictureCoversTheFrameAtAnyScale) {
    open(open_room(3, 3));
    for (const double scale : {1.0, 1.5, 2.0}) {
        work.viewport.resize({301, 203}, scale);
        work.fit();
        std::int64_t covered = 0;
        const PictureShape level_picture = shapes<PictureShape>().front();
        for (const auto& [pixels, image] : level_picture.parts)
            covered += pixels.clipped({0, 0, 301, 203}).area();
        EXPECT_EQ(covered, 301 * 203) << scale;
    }
}

}  // namespace
}  // namespace edgewise::workspace
