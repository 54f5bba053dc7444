#include <gmock/gmock.h>
#include <set>

#include "engine/base/text.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/picture.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

/// A level with a tile kind for each line of keys, called a, b and so on.
Level with_tile_kinds(std::initializer_list<std::string> kinds, std::string rest = {},
                      std::string_view rows = "..@.. .....") {
    for (char letter = 'a'; const std::string& keys : kinds) {
        rest += std::string("\n[[tile]]\nname = '") + letter + "'\nletter = '" + letter + "'\n" + keys;
        ++letter;
    }
    return drawn(rows, rest);
}

/// In one colour, so that only the figure can tell two apart.
std::vector<int> tones_drawn(const TileFigure& figure, TileFace face) {
    constexpr int side = 32;
    std::vector<int> tones;
    for_each_cell(Rect::sized({}, {side, side}), [&](Cell at) {
        const std::array distances =
            tile_distances(figure, face, (at.x + 0.5) / side - 0.5, (at.y + 0.5) / side - 0.5).in_order();
        int tone = 4;
        while (tone > 0 && distances[tone - 1] > 0) --tone;
        tones.push_back(tone);
    });
    return tones;
}

TEST(TileLooks, ALockedExitStillLooksLikeAnExit) {
    const Level level = with_tile_kinds({"solid = 'eaten < 6'"}, "[goal]\nwhen = 'on(a) > 0'");
    const TileLook look = tile_look(level, 0, standard_board_theme);
    EXPECT_EQ(std::tuple(look.figure.pattern, look.figure.shuts, look.colour),
              std::tuple(Pattern::target, true, standard_board_theme.mechanics.exit));
}

TEST(TileLooks, WhatAKindDoesPicksItsPattern) {
    const Level level = with_tile_kinds(
        {"solid = 'on(b) == 0'", "", "", "", "enter = ['up']", "turn = 'left'", "steer = false", "pace = 2",
         "pace = 0.5", "becomes = '#'", "", "pace = 2\npattern = 'waves'"},
        "[goal]\nwhen = 'on(c) > 0'\nlose_when = 'on(d) > 0'");
    std::vector<Pattern> patterns;
    for (const TileLook& look : tile_looks(level, standard_board_theme))
        patterns.push_back(look.figure.pattern);
    using enum Pattern;
    EXPECT_THAT(patterns, testing::ElementsAre(door, plate, target, stripes, chevrons, chevrons, ice, dots,
                                               bolt, cracks, plain, waves));
}

TEST(TileLooks, ADoorTakesAfterItsKeyAndAPlateAfterItsDoor) {
    const Level level = with_tile_kinds(
        {"solid = 'entered(d) == 0'", "solid = 'got(two) == 0'", "solid = 'got(one) == 0'", ""},
        "[[item]]\nname = 'one'\ncolour = 'orange'\n[[item]]\nname = 'two'");
    const std::vector<ItemLook> keys = item_looks(level, standard_board_theme);
    const std::vector<TileLook> tiles = tile_looks(level, standard_board_theme);
    const auto badge = [&](int kind) { return std::pair(tiles[kind].colour, tiles[kind].figure.emblem); };
    EXPECT_EQ(keys[0].shape, Shape::key);
    EXPECT_EQ(badge(2), std::pair(keys[0].colour, emblems[keys[0].bow]));
    EXPECT_EQ(badge(1), std::pair(keys[1].colour, emblems[keys[1].bow]));
    EXPECT_EQ(badge(3), badge(0));
    EXPECT_EQ(std::set({badge(0).first, badge(1).first, badge(2).first}).size(), 3);
    EXPECT_EQ(std::set({badge(0).second, badge(1).second, badge(2).second}).size(), 3);
}

TEST(TileLooks, PatternsStatesDirectionsAndEmblemsDifferWithoutColour) {
    std::set<std::vector<int>> seen;
    const auto is_new = [&](const TileFigure& figure, TileFace face) {
        return seen.insert(tones_drawn(figure, face)).second;
    };
    for (int number = static_cast<int>(Pattern::plain); number <= static_cast<int>(Pattern::bolt); ++number) {
        TileFigure figure{.pattern = static_cast<Pattern>(number), .shuts = true};
        for (const TileFace face : all_tile_faces)
            EXPECT_TRUE(!has_face(figure, face) || is_new(figure, face)) << number;
        for (const Heading heading : all_headings) {
            figure.turn = heading;
            EXPECT_TRUE(is_new(figure, TileFace::open)) << number;
        }
    }
    for (Sides enter = 0; enter < all_sides; ++enter)
        EXPECT_TRUE(is_new({.pattern = Pattern::chevrons, .enter = enter}, TileFace::open)) << int{enter};
    for (const Shape emblem : std::span(emblems).subspan(1))
        EXPECT_TRUE(is_new({.pattern = Pattern::door, .emblem = emblem}, TileFace::shut));
}

TEST(TileLooks, AShutTileIsBrighterThanAnyOpenOne) {
    const auto bright_pixels = [](int pattern, TileFace face) {
        return std::ranges::count_if(
            tones_drawn({.pattern = static_cast<Pattern>(pattern), .shuts = true}, face),
            [](int tone) { return tone >= 3; });
    };
    for (int open = 1; open <= static_cast<int>(Pattern::bolt); ++open)
        for (int shut = 1; shut <= static_cast<int>(Pattern::bolt); ++shut)
            EXPECT_GT(bright_pixels(shut, TileFace::shut), bright_pixels(open, TileFace::open))
                << shut << " and " << open;
}

TEST(TileLooks, APictureShowsDoorsAndCrumbledFloorAsTheGameHasThem) {
    Match match(with_tile_kinds({"solid = 'moves < 2'\ncolour = '#ff8000'", "becomes = '#'"},
                                std::string(no_food), "..@b..... a........"));
    const auto colours_now = [&] {
        Picture picture{.pixels = {9 * 20, 2 * 20}};
        LevelPainter painter(match.rules.level(), standard_board_theme, 20);
        painter.draw_layout(picture);
        painter.draw_game(picture, match.game);
        return std::pair(picture.palette[picture.pixels[{1, 29}]], picture.palette[picture.pixels[{70, 10}]]);
    };
    EXPECT_EQ(colours_now().first, 0xff8000);
    EXPECT_NE(colours_now().second, standard_board_theme.block);
    match.ticks(4);
    EXPECT_EQ(colours_now(), std::pair(standard_board_theme.floor_alternate, standard_board_theme.block));
}

TEST(TileLooks, AGifsPaletteHoldsEveryColourThatIsDrawn) {
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const Level level = with_random_mechanics(random_level_of_size(random, 5, 10), random);
        const BoardTheme& theme = standard_board_theme;
        std::vector<Colour> known = colours_of_things(level, theme);
        known.insert(known.end(), {theme.backdrop, theme.floor, theme.floor_alternate, theme.no_spawn,
                                   theme.block, theme.crash, theme.snake_head, theme.snake_tail});
        EXPECT_THAT(draw_level(level, theme, 100).palette, testing::IsSubsetOf(known)) << seed;
    }
}

TEST(TileLooks, AnImportedPictureSaysThatItsTilesAreLostAtAnySizeAndInAnyColour) {
    for (const int width : {9, 150, 600})
        for (const std::string keys : {"", "pattern = 'door'", "solid = true\ncolour = '#64748f'",
                                       "solid = true\ncolour = '#86efa0'"}) {
            Level level = with_tile_kinds({keys}, std::string(no_food));
            level.map = Map(width, 4);
            level.map.edit([](Tiles& tiles) {
                std::ranges::fill(tiles.values().subspan(tiles.width()), tile_of_kind(0));
            });
            const LevelFile back =
                must(import_png(png_bytes(draw_level(level, standard_board_theme, exported_picture_pixels))));
            EXPECT_TRUE(back.level.map == Map(width, 4)) << width << keys;
            EXPECT_THAT(back.left_out,
                        testing::Contains(testing::HasSubstr("tiles on " + counted(3 * width, "cell"))));
        }
}

TEST(TileLooks, ATextGridNamesTheTilesThatItLeavesOutAndIsReadBack) {
    const Scratch scratch;
    const Level level = with_tile_kinds({"solid = 'moves < 2'", "solid = true", ""}, {}, "..@aa b#,..");
    EXPECT_THAT(must(export_level(scratch / "a.txt", level)),
                testing::IsSupersetOf({"the tiles on 2 cells, written as floor: \"a\"",
                                       "the tiles on 1 cell, written as blocks: \"b\""}));
    EXPECT_EQ(rows_of(must(load_level(scratch / "a.txt")).level), "..@.. ##,..");
}

TEST(TileLooks, AShapeThatFormatOneLacksIsSavedAsFormatTwo) {
    EXPECT_THAT(level_text(sized(9, 9, "[[item]]\nname = 'a'\nshape = 'key'")),
                testing::HasSubstr("format = 2"));
}

}  // namespace

}  // namespace snakelab
