#include <gmock/gmock.h>

#include "engine/formats/convert.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/picture.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"
#include "tests/support/readers.hpp"

namespace snakelab {
namespace {

using testing::Contains, testing::HasSubstr;

LevelFile sample(const std::string& name) { return must(load_level(source_path("tests/samples/" + name))); }

TEST(Nibbles, BringsItsRulesAndWarpsAndListsTheRest) {
    const LevelFile file = sample("nibbles/warps.gnl");
    EXPECT_EQ(std::tuple(file.level.walls, file.level.tail, file.level.goal_eaten),
              std::tuple(Walls::wrap, TailRule::solid, 9));
    EXPECT_THAT(file.level.portals, testing::UnorderedElementsAre(Portal{{8, 4}, {29, 29}, {2, 2}, true},
                                                                  Portal{{49, 19}, {50, 50}, {2, 2}, false}));
    EXPECT_THAT(file.left_out, Contains(HasSubstr("random warp S")));
    Match match(file.level);
    EXPECT_EQ(match.game.player().length(), 1);
    EXPECT_EQ(match.ticks(3).game.player_head(), (Cell{31, 30}));
    EXPECT_EQ(match.ticks(2).game.player().length(), 5);
    match.feed("food");
    match.feed("food");
    EXPECT_EQ(match.game.player().length() + match.game.player().growth, 5 + 4 + 8);
}

TEST(Nibbles, BothSpellingsGiveOneLevel) {
    EXPECT_EQ(with(sample("nibbles/letters.gnl").level, {"name=warps"}), sample("nibbles/warps.gnl").level);
}

TEST(NSnake, DropsItsBorderAndKeepsItsCredits) {
    const Level level = sample("nsnake/yard.nsnake").level;
    EXPECT_EQ(rows_of(level), "...... ..@.#. .#....");
    EXPECT_EQ(std::tuple(level.name, level.author, level.tail),
              std::tuple("Yard", "Snakelab", TailRule::moves));
}

TEST(GoogleCode, KeepsItsBoxes) {
    const LevelFile file = sample("code/boxes.txt");
    EXPECT_EQ(rows_of(file.level), "...... ..@... ...... ..##..");
    EXPECT_EQ(Match(file.level).picture(), ".....f ooH... ....f. b.##..");
    EXPECT_THAT(file.left_out, testing::IsEmpty());
    EXPECT_EQ(Match(must(import_google_code("7x3 S3,1 B4,1 A0,0")).level).ticks(2).picture(),
              "f...... ..oooHb .......");
}

TEST(GoogleCode, BringsThatGamesRules) {
    const Level level = must(import_google_code("17x15 A12,7")).level;
    EXPECT_EQ(std::tuple(level.start, Match(level).game.player().length()), std::tuple(Cell{4, 7}, 4));
    EXPECT_EQ(Match(level).ticks(1).game.time_ms, 135);
    const LevelFile blocked = must(import_google_code("17x15 W4,7"));
    EXPECT_EQ(blocked.level.start, (Cell{4, 6}));
    EXPECT_THAT(blocked.guesses, Contains(HasSubstr("[4, 7], is a block")));
}

TEST(GoogleCode, SaysHowManyLevelsAFileHolds) {
    EXPECT_THAT(error_of(import_google_code("10x9 W2,2 A5,5 S3,4\r17x15 W4,4 A9,9\r")),
                HasSubstr("line 2, column 1: this holds 2 levels"));
}

TEST(Nibbles, FoodAppearsOnlyWhereItHasAFreeSquare) {
    std::string text;
    for (std::string row : {"bbbbbbb", "baabaab", "baaaaab", "bbbbmbb", "bbbbbbb"})
        text += row.append(85, 'b') + '\n';
    for (int y = 5; y < 66; ++y) text += std::string(92, 'b') + '\n';
    const std::string rows = rows_of(must(import_nibbles(text)).level);
    EXPECT_EQ(rows.substr(93, 7) + rows.substr(2 * 93, 7) + rows.substr(3 * 93, 7), "#..#..##..,..#####@##");
}

TEST(Imports, FollowTheStartSpeed) {
    for (const char* name : {"code/boxes.txt", "nibbles/warps.gnl", "nsnake/yard.nsnake", "grid/dots.txt",
                             "csv/digits.csv", "tmx/tiled.tmx", "png/small.png"}) {
        const Level level = sample(name).level;
        EXPECT_EQ(Match(with(level, {"speed.start=5"})).ticks(1).game.time_ms,
                  2 * Match(level).ticks(1).game.time_ms)
            << name;
    }
}

TEST(Grids, ReadFromTextAndFromPixels) {
    EXPECT_EQ(rows_of(sample("grid/spaces.txt").level), "####### #..@..# #...#.# #######");
    EXPECT_EQ(rows_of(sample("grid/dots.txt").level), "..@.. .,#..");
    EXPECT_EQ(rows_of(sample("png/small.png").level), "..@.. .##.. .....");
}

TEST(Grids, ReadWithAnyLineEnds) {
    for (const char* text : {".@\n#.", ".@\r\n#.\r\n", ".@\r#.\r"})
        EXPECT_EQ(rows_of(must(import_text_grid(text)).level), ".@ #.");
}

TEST(Imports, ACutOrWrongFileGetsItsCause) {
    const auto half = [](const std::string& name) {
        const std::string bytes = must(read_file(source_path("tests/samples/" + name)));
        return bytes.substr(0, bytes.size() * 2 / 3);
    };
    EXPECT_THAT(error_of(import_nibbles(half("nibbles/letters.gnl"))), HasSubstr("66"));
    EXPECT_THAT(error_of(import_nsnake(half("nsnake/yard.nsnake"))), HasSubstr("cut short"));
    EXPECT_THAT(error_of(import_png(half("png/small.png"))), HasSubstr("cut short"));
    EXPECT_THAT(error_of(import_png("GIF89a")), HasSubstr("not a PNG"));
    EXPECT_THAT(error_of(import_google_code("6x4 W9,9")), HasSubstr("outside"));
}

TEST(Exports, AGridSaysWhatItLeavesOutAndAPictureShowsTheLevel) {
    const Scratch scratch;
    const Level level = shipped("garden");
    EXPECT_THAT(must(export_level(scratch / "a.txt", level)), Contains("1 portal"));
    EXPECT_EQ(rows_of(must(load_level(scratch / "a.txt")).level), rows_of(level));
    const Picture picture = draw_level(level, standard_board_theme, 340);
    EXPECT_EQ(picture.palette[(picture.pixels[{5, 5}])], standard_board_theme.block);
}

// Files whose names start with "found" once broke a reader under fuzzing; the others are good.
TEST(Samples, NoneBreaksItsReader) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("tests/samples"))) {
        if (entry.is_directory()) continue;
        SCOPED_TRACE(entry.path());
        const bool accepted =
            try_reader(entry.path().parent_path().filename().string(), must(read_file(entry.path())));
        EXPECT_TRUE(accepted || entry.path().filename().string().starts_with("found"));
    }
}

}  // namespace
}  // namespace snakelab
