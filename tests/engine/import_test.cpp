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
    EXPECT_EQ(match.game.length(), 1);
    EXPECT_EQ(match.ticks(3).game.head(), (Cell{31, 30}));
    EXPECT_EQ(match.ticks(2).game.length(), 5);
    match.feed("food");
    match.feed("food");
    EXPECT_EQ(match.game.length() + match.game.growth, 5 + 4 + 8);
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

TEST(GoogleCode, ListsTheBoxesThatItCannotCarry) {
    const LevelFile file = sample("code/boxes.txt");
    EXPECT_EQ(rows_of(file.level), "...... ..@... ...... ..##..");
    EXPECT_EQ(Match(file.level).picture(), ".....f ooH... ....f. ..##..");
    EXPECT_THAT(file.left_out, Contains(HasSubstr("pushable box")));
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
    const Picture picture = draw_level(level, 340);
    EXPECT_EQ(picture.palette[(picture.pixels[{5, 5}])], palette::block);
    EXPECT_THAT(error_of(import_png(png_bytes(picture))), HasSubstr("exported picture"));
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
