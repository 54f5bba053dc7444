#include <gmock/gmock.h>

#include "editor/render/board_image.hpp"
#include "editor/render/camera.hpp"
#include "engine/level/validate.hpp"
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

/// Shows a game to an image, and checks it against the last frame and against a fresh image.
struct WatchedImage {
    void show(const Scene& scene) {
        const Grid<Texel> plain = image.texels();
        const Grid<MechanicsTexel> before = image.mechanics().texels();
        const std::vector<Rect> changed = image.update(scene);
        const Grid<MechanicsTexel>& now = image.mechanics().texels();
        BoardImage fresh;
        fresh.update(scene);
        if (scene.motion == 1) {
            ASSERT_TRUE(std::ranges::equal(now.values(), fresh.mechanics().texels().values()));
        }
        if (before.bounds() != now.bounds()) return;
        for_each_cell(now.bounds(), [&](Cell cell) {
            ASSERT_EQ(image.texels()[cell].ground, fresh.texels()[cell].ground) << cell;
            const bool slides =
                now[cell].items > 63 || (now[cell].ground & 255) != (now[cell].ground >> 8 & 255);
            sliding_cells += slides ? 1 : 0;
            if (!slides && before[cell] == now[cell] && plain[cell] == image.texels()[cell]) return;
            ASSERT_TRUE(std::ranges::any_of(changed, [&](Rect rect) { return rect.contains(cell); })) << cell;
        });
    }

    BoardImage image;
    int sliding_cells = 0;
};

TEST(BoardImages, FollowingMechanicsEqualsStartingAfreshAndNamesEveryChange) {
    int sliding_cells = 0;
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        Timeline timeline(Rules(with_random_mechanics(random_level_of_size(random, 5, 10), random)), {});
        const Game& game = timeline.game();
        WatchedImage watched;
        for (int frame = 0; frame < 40 && game.playing(); ++frame) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", tick " << game.tick);
            const std::uint64_t revision = timeline.recording().edits.size();
            for (const double motion : {0.25, 0.5, 1.0})
                if (motion < 1 || random.below(2) == 0)
                    watched.show({timeline.rules(), game, standard_board_theme, revision, motion});
            if (testing::Test::HasFailure()) return;
            for (int ticks = random.below(4) == 0 ? 3 : 1; ticks > 0; --ticks)
                play_randomly(timeline, random);
        }
        sliding_cells += watched.sliding_cells;
    }
    EXPECT_GT(sliding_cells, 100);
}

/// Adds the rivals that fit, of some that soon die and come back.
Level with_short_lived_rivals(Level level, Random& random) {
    for (int tries = 0; tries < 6; ++tries) {
        level.rivals.push_back({.start = {static_cast<int>(random.below(level.width())),
                                          static_cast<int>(random.below(level.height()))},
                                .heading = all_headings[random.below(4)],
                                .length = 1 + static_cast<int>(random.below(5)),
                                .player = "human",
                                .respawn_ms = static_cast<int>(random.below(600)),
                                .remains = level.items.empty() || tries % 2 == 0 ? "" : level.items[0].name});
        if (!validate(level)) level.rivals.pop_back();
    }
    level.self_collision = "true";
    level.turn_based = false;
    return level;
}

TEST(BoardImages, FollowingRivalsThroughDeathsAndRespawnsEqualsStartingAfresh) {
    int deaths = 0;
    int entries = 0;
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed);
        const Level plain = random_level_of_size(random, 7, 12);
        const Level level =
            with_short_lived_rivals(seed % 2 == 0 ? plain : with_random_mechanics(plain, random), random);
        Timeline timeline(Rules(level), {});
        const Game& game = timeline.game();
        WatchedImage watched;
        while (game.playing() && game.tick < 40) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", tick " << game.tick);
            SnakeSet sliding = 0;
            for (const Snake& snake : game.snakes)
                if (game.indexer.cell(snake.body[snake.length()]) ==
                    timeline.previous_tail(game.number_of(snake)))
                    sliding |= only(game.number_of(snake));
            watched.show({timeline.rules(), game, standard_board_theme, 0, 0.5, sliding});
            watched.show({timeline.rules(), game, standard_board_theme});
            for_each_cell(game.indexer.bounds(), [&](Cell cell) {
                const Texel texel = watched.image.texels()[cell];
                const bool drawn = (texel.ground & 4) == 0 && texel.thing != 0;
                ASSERT_EQ(drawn, square::has_body(game.at(cell))) << cell;
                const Snake& owner = game.snakes[drawn ? texel.thing >> 26 & 7 : 0];
                ASSERT_TRUE(!drawn ||
                            (owner.on_board() && owner.body.covers(game.indexer.index(cell), owner.length())))
                    << cell;
            });
            if (testing::Test::HasFailure()) return;
            for (int ticks = random.below(4) == 0 ? 4 : 1; ticks > 0 && game.playing(); --ticks) {
                std::vector<Press> keys;
                keys.reserve(game.snakes.size());
                for (std::size_t snake = 0; snake < game.snakes.size(); ++snake)
                    keys.push_back(
                        {.key = all_headings[random.below(4)], .snake = static_cast<std::uint8_t>(snake)});
                const Tick before = game.tick;
                timeline.play(level, keys);
                ASSERT_GT(game.tick, before);
                deaths += std::ranges::count(timeline.events(), Event::Type::death, &Event::type);
                entries += std::ranges::count(timeline.events(), Event::Type::entry, &Event::type);
            }
        }
    }
    EXPECT_GT(deaths, 200);
    EXPECT_GT(entries, 100);
}

TEST(BoardImages, ARivalsDeathOnALargeBoardChangesOnlyAFewCells) {
    Level level = sized(200, 200, "[[rival]]\nstart = [199, 100]\nlength = 40");
    level.start = Cell{2, 0};
    Match match(level);
    BoardImage image;
    image.update({match.rules, match.game, standard_board_theme});
    EXPECT_EQ((image.texels()[{170, 100}].thing >> 26 & 7), 1);
    match.ticks(1);
    int cells = 0;
    for (const Rect rect : image.update({match.rules, match.game, standard_board_theme}))
        cells += rect.width() * rect.height();
    EXPECT_EQ((image.texels()[{170, 100}].thing), 0);
    EXPECT_LT(cells, 50);
}

constexpr std::string_view box_plate_and_door = R"(
[[tile]]
name = 'plate'
letter = 'p'
[[tile]]
name = 'door'
letter = 'D'
solid = 'on(plate) == 0'
[[item]]
name = 'box'
push = true
at = [[3, 0]]
)";

TEST(BoardImages, APushedBoxSlidesAndPressesAPlateThatOpensADoor) {
    Match match(drawn("..@.p.. ......D", box_plate_and_door));
    BoardImage image;
    const auto show = [&](double motion) {
        image.update({match.rules, match.game, standard_board_theme, 0, motion});
    };
    const Grid<MechanicsTexel>& texels = image.mechanics().texels();
    const auto layer_at = [&](Cell cell) { return static_cast<int>(texels[cell].ground & 255) - 1; };
    show(1);
    EXPECT_EQ(layer_at({4, 0}), tile_layer(0, TileFace::open));
    EXPECT_EQ(layer_at({6, 1}), tile_layer(1, TileFace::shut));

    match.ticks(1);
    show(0.5);
    constexpr std::uint32_t box = 1;
    constexpr std::uint32_t sliding_right = box | 1U << 6 | static_cast<unsigned>(Heading::right) << 7;
    EXPECT_EQ((texels[{3, 0}].items), sliding_right << 16);
    EXPECT_EQ((texels[{4, 0}].items), sliding_right);
    EXPECT_EQ(layer_at({4, 0}), tile_layer(0, TileFace::pressed));
    EXPECT_EQ(layer_at({6, 1}), tile_layer(1, TileFace::open));
    show(1);
    EXPECT_EQ(std::pair(texels[{3, 0}].items, texels[{4, 0}].items), std::pair(0U, box));
}

TEST(BoardImages, ATickOnABoardFullOfTilesChangesOnlyAFewCells) {
    Level level = sized(200, 200, std::string(box_plate_and_door));
    level.start = Cell{2, 0};
    level.map.edit([](Tiles& tiles) {
        for_each_cell({0, 5, 199, 199},
                      [&](Cell cell) { tiles[cell] = tile_of_kind(cell.x == 7 && cell.y < 9 ? 1 : 0); });
        tiles[{4, 0}] = tile_of_kind(0);
    });
    Match match(level);
    BoardImage image;
    image.update({match.rules, match.game, standard_board_theme});
    match.ticks(1);
    int cells = 0;
    for (const Rect rect : image.update({match.rules, match.game, standard_board_theme}))
        cells += rect.width() * rect.height();
    EXPECT_EQ(match.game.solid, 0);
    EXPECT_LT(cells, 20);
}

TEST(BoardImages, ALevelWithoutMechanicsHasNoSecondTexels) {
    const Match match(shipped("garden"));
    BoardImage image;
    image.update({match.rules, match.game, standard_board_theme});
    EXPECT_TRUE(image.mechanics().empty());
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
