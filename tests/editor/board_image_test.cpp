#include <gmock/gmock.h>

#include "editor/render/board_image.hpp"
#include "editor/render/camera.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

/// Which way the tail came from is not drawn, and a fresh image cannot know it.
Texel drawn_part(Texel texel, bool is_tail) {
    return {texel.ground, is_tail ? texel.thing & ~3U : texel.thing};
}

TEST(BoardImages, FollowingAGameEqualsStartingAfreshAndNamesEveryChange) {
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Timeline timeline(Rules(random_level(random)), {});
        const Game& game = timeline.game();
        BoardImage image;
        while (game.playing() && game.tick < 200 && game.self_collision) {
            const Grid<Texel> before = image.texels();
            const Scene scene{timeline.rules(), game, standard_board_theme,
                              timeline.recording().edits.size()};
            const std::vector<Rect> changed = image.update(scene);
            BoardImage fresh;
            fresh.update(scene);
            for_each_cell(game.indexer.bounds(), [&](Cell cell) {
                const bool is_tail = cell == game.indexer.cell(game.player().body.tail());
                ASSERT_TRUE(drawn_part(image.texels()[cell], is_tail) ==
                            drawn_part(fresh.texels()[cell], is_tail))
                    << seed << " at " << cell << " on tick " << game.tick;
                if (before.contains(cell) && before[cell] == image.texels()[cell]) return;
                ASSERT_TRUE(std::ranges::any_of(changed, [&](Rect rect) { return rect.contains(cell); }))
                    << seed << " at " << cell;
            });
            if (testing::Test::HasFailure()) return;
            for (int ticks = 1 + random.below(3); ticks > 0; --ticks) play_randomly(timeline, random);
        }
    }
}

TEST(Cameras, ZoomKeepsThePointUnderThePointer) {
    Camera camera = Camera::fitting({50, 20}, {1020, 600}, 10);
    EXPECT_EQ(camera.cell_at(10, 100), (Cell{0, 0}));
    const Cell under = camera.cell_at(333, 255);
    camera.zoom(2.3F, 333, 255, 1);
    EXPECT_EQ(std::tuple(camera.scale, camera.cell_at(333, 255)), std::tuple(46, under));
}

}  // namespace
}  // namespace snakelab
