#include <gmock/gmock.h>
#include <stb/stb_image_write.h>

#include <cmath>
#include <functional>
#include <random>

#include "engine/base/text.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/picture.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::Contains, testing::HasSubstr, testing::IsEmpty;

/// 0xRRGGBBAA.
using Paint = Grid<std::uint32_t>;
constexpr std::uint32_t white_paint = 0xffffffff;
constexpr std::uint32_t black_paint = 0x000000ff;

constexpr std::string_view walled_yard =
    "########## #........# #.@...#..# #.....#f.# #.###....# #........# ##########";
constexpr std::string_view open_yard =
    ".......... .#........ ......#... ......#... ..###..... ........#. ..........";

Paint painted(std::string_view rows, std::uint32_t floor = white_paint, std::uint32_t block = black_paint) {
    const std::vector<std::string_view> lines = split(rows, ' ');
    Paint paint(static_cast<int>(lines[0].size()), static_cast<int>(lines.size()));
    for_each_cell(paint.bounds(), [&](Cell at) {
        paint[at] = std::array{floor, block, 0x00c000ffU,
                               0xff0000ffU}[std::string_view(".#@f").find(lines[at.y][at.x])];
    });
    return paint;
}

Paint resampled(const Paint& paint, double scale, const std::function<std::uint32_t(Cell)>& colour_at) {
    Paint large(static_cast<int>(paint.width() * scale), static_cast<int>(paint.height() * scale));
    for_each_cell(large.bounds(), [&](Cell at) { large[at] = colour_at(at); });
    return large;
}

Paint scaled_sharply(const Paint& paint, double scale) {
    return resampled(paint, scale, [&](Cell at) {
        return paint[{static_cast<int>((at.x + 0.5) / scale), static_cast<int>((at.y + 0.5) / scale)}];
    });
}

Paint scaled_smoothly(const Paint& paint, double scale) {
    return resampled(paint, scale, [&](Cell at) {
        const double x = (at.x + 0.5) / scale - 0.5;
        const double y = (at.y + 0.5) / scale - 0.5;
        const Cell corner{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
        std::uint32_t colour = 0;
        for (const int shift : {0, 8, 16, 24}) {
            double sum = 0;
            for_each_cell(Rect::sized(corner, {2, 2}), [&](Cell near) {
                sum += (paint[paint.bounds().nearest(near)] >> shift & 255) * (1 - std::abs(x - near.x)) *
                       (1 - std::abs(y - near.y));
            });
            colour |= static_cast<std::uint32_t>(std::lround(sum)) << shift;
        }
        return colour;
    });
}

Result<LevelFile> import_paint(const Paint& paint) {
    std::vector<std::uint8_t> channels;
    for (const std::uint32_t colour : paint.values())
        for (const int shift : {24, 16, 8, 0}) channels.push_back(static_cast<std::uint8_t>(colour >> shift));
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, paint.width(), paint.height(), 4, channels.data(), 0);
    return import_png(bytes);
}

/// The rows with an f for placed food, or the error.
std::string read_back(const Paint& paint) {
    const Result<LevelFile> file = import_paint(paint);
    if (!file) return error_of(file);
    std::string rows = rows_of(file->level);
    for (const Cell cell : file->level.items[0].at) rows[cell.y * (file->level.width() + 1) + cell.x] = 'f';
    return rows;
}

TEST(PictureImport, WallsAndFloorMayHaveAnyColours) {
    for (const auto& [floor, block] :
         std::vector<std::pair<std::uint32_t, std::uint32_t>>{{0x00000000, white_paint},
                                                              {0x00000000, 0x00000060},
                                                              {white_paint, 0xd3d3d3ff},
                                                              {white_paint, 0xf0f0f0ff},
                                                              {white_paint, 0x8b4513ff},
                                                              {white_paint, 0xa52a2aff},
                                                              {white_paint, 0x3050c0ff},
                                                              {0x3050c0ff, white_paint},
                                                              {0xaad751ff, 0x578a34ff},
                                                              {0x008000ff, 0x8b4513ff},
                                                              {0x000040ff, 0xffff00ff},
                                                              {0xffe080ff, black_paint}}) {
        for (const std::string_view rows : {walled_yard, open_yard}) {
            SCOPED_TRACE(testing::Message() << std::hex << floor << " with " << block);
            EXPECT_EQ(read_back(painted(rows, floor, block)), rows);
            EXPECT_EQ(read_back(scaled_sharply(painted(rows, floor, block), 8)), rows);
        }
    }
    EXPECT_EQ(read_back(painted(walled_yard, black_paint, white_paint)), walled_yard);
}

TEST(PictureImport, GuessesAreReportedAndThePlainFormNeedsNone) {
    EXPECT_THAT(must(import_paint(painted(walled_yard))).guesses, IsEmpty());
    const LevelFile clear = must(load_level(source_path("tests/samples/png/white-on-clear.png")));
    EXPECT_THAT(rows_of(clear.level),
                testing::StartsWith("############ #..........# #..........# #....##....#"));
    EXPECT_THAT(clear.guesses, Contains("floor is clear; blocks are #ffffff"));
    const LevelFile large = must(load_level(source_path("tests/samples/png/up16.png")));
    EXPECT_EQ(std::tuple(large.level.width(), large.level.height(), large.level.start),
              std::tuple(12, 8, Cell{3, 2}));
    EXPECT_THAT(large.guesses, Contains(HasSubstr("16×16 pixels")));
}

TEST(PictureImport, DarkOnLightAtOnePixelACellIsReadAsDrawn) {
    for (const std::string_view rows :
         {"###### #@.### ##.### ###### ######", "....... .#####. .#####. .#####. .......",
          "........ ........ ........", "##..##.. ##..##.. ........ ........", ".ffff. ...... ..@...",
          "..@ #f#",
          ("............. ............. ............. ...#...#...#. ............. ............. "
           "............. "
           "...#...#...#. ............. ............. ............. ...#...#...#.")})
        EXPECT_EQ(read_back(painted(rows)), rows);

    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        Paint paint(8 + static_cast<int>(random() % 30), 8 + static_cast<int>(random() % 30));
        Tiles tiles(paint.width(), paint.height());
        const auto share = 10 + random() % 70;
        for_each_cell(paint.bounds(), [&](Cell at) {
            if (random() % 100 < share && at.y > 0) tiles[at] = Tile::block;
            const auto shade = static_cast<std::uint32_t>(random() % 40);
            paint[at] = (tiles[at] == Tile::block ? shade : 255 - shade) * 0x01010100 + 255;
        });
        ASSERT_EQ(must(import_paint(paint)).level.map, Map(tiles)) << round;
    }
}

TEST(PictureImport, FoodAndTheStartDoNotChangeWhatThePlainColoursMean) {
    for (const std::string_view rows :
         {"####### #@ffff# ####### ####### #######", "####### #fffff# #f@#ff# #fffff# #######",
          "fffff ff@ff fffff ff#ff fffff", "fff f@f fff", "@f ff", "@. ##",
          "..@...... .#f###f#. .#######. .#######. .#f###f#. ........."})
        EXPECT_EQ(read_back(painted(rows)), rows);

    std::mt19937 random(2);
    for (int round = 0; round < 3000; ++round) {
        const auto width = 2 + random() % 12;
        const auto height = 2 + random() % 12;
        const auto blocks = random() % 101;
        const auto food = random() % 2 == 0 ? 5 : random() % 60;
        std::string rows;
        for (std::size_t at = 0; at + 1 < (width + 1) * height; ++at) {
            const char open = random() % 100 < food ? 'f' : '.';
            rows += at % (width + 1) == width ? ' ' : random() % 100 < blocks ? '#' : open;
        }
        rows.replace(random() % height * (width + 1) + random() % (width - 1), 2, "@.");
        ASSERT_EQ(read_back(painted(rows)), rows);
    }
}

TEST(PictureImport, AStartThatWouldBeWalledInStandsOnDarkFloor) {
    for (const std::string_view rows : {"...... .@..#. ....#f ......", "###### #@...# #..f.# #....# ######"})
        EXPECT_EQ(read_back(painted(rows, black_paint, white_paint)), rows);
    EXPECT_EQ(read_back(painted("##### #...# #.@.# #...# #####", white_paint, 0xff0000ff)),
              "##### #...# #.@.# #...# #####");
}

TEST(PictureImport, EnlargementsComeBackAtTheirOwnSize) {
    for (const double scale : {2.0, 3.0, 12.5, 16.0, 110.0})
        EXPECT_EQ(read_back(scaled_sharply(painted(walled_yard), scale)), walled_yard) << scale;
    for (const double scale : {7, 16})
        for (const std::string_view rows : {walled_yard, open_yard})
            EXPECT_EQ(read_back(scaled_smoothly(painted(rows), scale)), rows) << scale;
}

TEST(PictureImport, GridLinesAreNotWalls) {
    for (const std::uint32_t line : {0xc0c0c0ffU, black_paint}) {
        for (const std::string_view rows : {walled_yard, open_yard}) {
            for (const int thickness : {1, 2}) {
                Paint paint = scaled_sharply(painted(rows), 12);
                for_each_cell(paint.bounds(), [&](Cell at) {
                    if (at.x % 12 < thickness || at.y % 12 < thickness) paint[at] = line;
                });
                EXPECT_EQ(read_back(paint), rows);
                Paint closed(paint.width() + thickness, paint.height() + thickness, line);
                closed.paste(paint, {});
                EXPECT_EQ(read_back(closed), rows);
            }
        }
    }
}

TEST(PictureImport, WhatCannotBeToldIsRefusedWithItsCause) {
    for (const double scale : {2.0, 4.0, 7.3})
        EXPECT_THAT(read_back(scaled_smoothly(painted(open_yard), scale)), HasSubstr("soft edges"));
    Paint margin(173, 131, white_paint);
    margin.paste(scaled_sharply(painted(walled_yard), 16), {5, 9});
    EXPECT_THAT(read_back(margin), HasSubstr("crop it"));
    EXPECT_THAT(read_back(painted("### ### ###")), HasSubstr("no floor"));
    EXPECT_THAT(read_back(Paint(1100, 3, white_paint)), HasSubstr("1100×3 cells"));
    EXPECT_THAT(read_back(Paint(5000, 3, white_paint)), HasSubstr("to 4096"));
}

TEST(PictureImport, AnExportGivesBackItsTilesAndStartAtAnySize) {
    for (const int width : {8, 22, 128, 146, 170, 256, 300, 400, 600, 1024}) {
        Level level = with(sized(width, 7), {"snake.heading=down"});
        level.map.edit([](Tiles& tiles) {
            for (int x = 3; x < tiles.width(); x += 2) tiles[{x, x % 7}] = Tile::block;
        });
        level.start = Cell{1, 4};
        const Level back =
            must(import_png(png_bytes(draw_level(level, standard_board_theme, exported_picture_pixels))))
                .level;
        EXPECT_EQ(std::tuple(rows_of(back), back.heading), std::tuple(rows_of(level), Heading::down))
            << width;
    }
    const Level garden = shipped("garden");
    EXPECT_THAT(must(import_png(png_bytes(draw_level(garden, standard_board_theme, exported_picture_pixels))))
                    .left_out,
                Contains(HasSubstr("portals")));
    EXPECT_THAT(error_of(import_png(png_bytes(draw_level(garden, standard_board_theme, 340)))),
                HasSubstr("resized"));
}

TEST(PictureImport, ExportsOfVersionZeroPointOneAreRead) {
    EXPECT_EQ(rows_of(must(load_level(source_path("tests/samples/png/export-small.png"))).level),
              "..@.. .,#..");
    const Level large = must(load_level(source_path("tests/samples/png/export-large.png"))).level;
    EXPECT_EQ(rows_of(large), std::string(600, '#') + " ..@" + std::string(597, '.'));
}

}  // namespace
}  // namespace snakelab
