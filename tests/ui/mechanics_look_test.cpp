#include <glad/gl.h>
#include <gmock/gmock.h>
#include <utility>

#include "editor/render/board_renderer.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/ui/with_a_window.hpp"

namespace snakelab {
namespace {

constexpr Cell mechanics_view{240, 240};

Grid<Colour> frame_of(BoardRenderer& renderer, const Scene& scene, float scale) {
    renderer.draw(scene, {mechanics_view, {0, 0, scale}});
    renderer.present({}, mechanics_view.y);
    Grid<Colour> pixels(mechanics_view.x, mechanics_view.y);
    // The window's bottom row comes first.
    for (int y = 0; y < mechanics_view.y; ++y)
        glReadPixels(0, mechanics_view.y - 1 - y, mechanics_view.x, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                     pixels.row(y).data());
    return pixels;
}

TEST(MechanicsOnTheBoard, ABoxAndAWalkerAreAsFarOnAsTheHead) {
    with_a_window(mechanics_view, [](Window&) {
        Match match(drawn("..@... ......", R"(
[[item]]
name = 'box'
push = true
colour = '#ff0000'
at = [[3, 0]]
[[item]]
name = 'fly'
colour = '#ff0000'
shape = 'square'
paths = [[[4, 1], [0, 1]]]
)"));
        BoardRenderer renderer;
        frame_of(renderer, {match.rules, match.game, standard_board_theme}, 40);
        match.ticks(1);
        for (const double motion : {0.0, 0.25, 0.75, 1.0}) {
            const Grid<Colour> pixels =
                frame_of(renderer, {match.rules, match.game, standard_board_theme, 0, motion}, 40);
            const auto middle_of_red = [&](int y) {
                std::vector<int> red;
                for (int x = 0; x < pixels.width(); ++x)
                    if ((pixels[{x, y}] & 0xc0c0c0) == 0xc00000) red.push_back(x);
                return red.empty() ? 0 : (red.front() + red.back() + 1) / 80.0;
            };
            EXPECT_NEAR(middle_of_red(20), 3.5 + motion, 0.04);
            EXPECT_NEAR(middle_of_red(60), 4.5 - motion, 0.04);
        }
    });
}

TEST(MechanicsOnTheBoard, AFollowedGameEqualsOneDrawnInFullNearAndFar) {
    with_a_window(mechanics_view, [](Window&) {
        BoardRenderer followed;
        BoardRenderer in_full;
        std::uint64_t revision = 0;
        for (int seed = 0; seed < 16; ++seed) {
            const float scale = seed % 4 == 0 ? 3 : 16;
            Random random(seed);
            Timeline timeline(Rules(with_random_mechanics(random_level_of_size(random, 5, 8), random)), {});
            std::size_t edits = 0;
            ++revision;
            for (int frame = 0; frame < 12 && timeline.game().playing(); ++frame) {
                play_randomly(timeline, random);
                revision += std::exchange(edits, timeline.recording().edits.size()) !=
                                    timeline.recording().edits.size()
                                ? 1
                                : 0;
                const Scene scene{timeline.rules(), timeline.game(), standard_board_theme, revision};
                frame_of(followed, {scene.rules, scene.game, scene.theme, revision, 0.4}, scale);
                in_full.set_tint({});  // Which has all of it painted again.
                ASSERT_TRUE(std::ranges::equal(frame_of(followed, scene, scale).values(),
                                               frame_of(in_full, scene, scale).values()))
                    << "seed " << seed << ", tick " << scene.game.tick;
            }
        }
    });
}

}  // namespace

}  // namespace snakelab
