#include <gmock/gmock.h>

#include "engine/formats/convert.hpp"
#include "engine/formats/importers.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::Contains, testing::HasSubstr, testing::IsEmpty;

std::string grid_in(const char* file_name, std::string_view text) {
    const Result<LevelFile> file = parse_level_file(file_name, text);
    return file ? rows_of(file->level) : error_of(file);
}

constexpr std::string_view small_room = "##### #..## #####";

TEST(GridImport, TablesReadInTheFormsThatProgramsWrite) {
    for (const char* text : {
             "1,1,1,1,1\n1,0,0,1,1\n1,1,1,1,1\n",
             "1;1;1;1;1\r\n1;0;0;2;1\r\n1;1;1;1;1",
             "1\t1\t1\t1\t1\n1\t0\t0\t1\t1\n1\t1\t1\t1\t1\n",
             "1 1 1 1 1\n1 0 0 1 1\n1 1 1 1 1\n",
             "1, 1, 1, 1, 1,\n1, 0, 0, 1, 1,\n1, 1, 1, 1, 1\n",
             "sep=;\n1,0;1,0;1,0;1,0;1,0\n1,0;0,0;0,0;1,0;1,0\n1,0;1,0;1,0;1,0;1,0\n",
             "0,0,0,0,0\n0,-1,-1,12,0\n0,0,0,0,0\n",
             "x,x,x,x,x\nx,,,x,x\nx,x,x,x,x\n",
             "My level\n\n1,1,1,1,1\n1,0,0,1,1\n1,1,1,1,1\n",
             ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,1,1\n2,1,1,1,1,1\n",
             "A,B,C,D,E\n1,1,1,1,1\n1,0,0,1,1\n1,1,1,1,1\n",
             "wall\twall\twall\twall\twall\nwall\t\t\twall\twall\nwall\twall\twall\twall\twall\n",
         }) {
        EXPECT_EQ(grid_in("a.csv", text), small_room) << text;
        EXPECT_EQ(grid_in("a.txt", text), small_room) << text;
    }
    for (const char* text :
         {"\"#\",\"#\",\"#\",\"#\",\"#\"\n#,\"\",,#,#\n#,#,#,#,#\n",
          ",,,,,,\n,x,x,x,x,x,\n,x,,,x,x,\n,x,x,x,x,x,\n,,,,,,\n",
          "TRUE,TRUE,TRUE,TRUE,TRUE\nTRUE,FALSE,FALSE,TRUE,TRUE\nTRUE,TRUE,TRUE,TRUE,TRUE\n"})
        EXPECT_EQ(grid_in("a.CSV", text), small_room) << text;
    EXPECT_EQ(grid_in("a.csv", ",,,\n,x,@,\n,,,\n"), ".... .#@. ....");
    EXPECT_EQ(grid_in("a.csv", "NaN,1,1,1\n1,0,0,1\n"), "#### #..#");
}

TEST(GridImport, AnyFilledCellIsABlock) {
    for (const char* text :
         {"XXXXX\nX  XX\nXXXXX", "11111\n10011\n11111", "█████\n█  ██\n█████", "█████\n█░░██\n█████",
          "+---+\n|  *|\n+---+", "┌───┐\n│··▓│\n└───┘", "WWWWW\nW--WW\nWWWWW", "00000\n0  00\n00000",
          "⬛⬛⬛⬛⬛\n⬛⬜\ufe0f⬜⬛⬛\n⬛⬛⬛⬛⬛", "# # # # #\n# . . # #\n# # # # #",
          "Level one\n\n#####\n#..##\n#####", "\t#####\n\t#..##\n\t#####",
          "[[1,1,1,1,1],[1,0,0,1,1],[1,1,1,1,1]]",
          "int map[3][5] = {\n {1,1,1,1,1},\n {1,0,0,1,1},\n {1,1,1,1,1}\n};"})
        EXPECT_EQ(grid_in("a.txt", text), small_room) << text;
    EXPECT_THAT(must(import_text_grid("XX\n X")).guesses, Contains("floor is blank; blocks are \"X\""));
    EXPECT_THAT(must(import_text_grid("Level one\n##\n.#")).left_out, Contains(HasSubstr("Level one")));
}

TEST(GridImport, OurOwnLettersKeepTheirMeaning) {
    EXPECT_EQ(grid_in("a.txt", "#,#,#\n,#,#,\n"), "#,#,# ,#,#,");
    EXPECT_EQ(grid_in("a.txt", " #,#,# \n ,#,#, \n"), "#,#,# ,#,#,");
    EXPECT_EQ(grid_in("a.txt", "  # # #\n\n  # @\n"), "#.#.# ..... #.@..");
    EXPECT_THAT(must(import_text_grid("# #\n#@ ")).guesses, IsEmpty());
}

TEST(GridImport, ReadsUnicodeTextFromASpreadsheet) {
    std::string bytes = "\xFF\xFE";
    for (const char c : std::string_view("1\t0\r\n0\t1\r\n")) bytes += {c, '\0'};
    EXPECT_EQ(grid_in("a.txt", bytes), "#. .#");
}

TEST(GridImport, AFaultHasItsPlaceAndCause) {
    EXPECT_EQ(grid_in("a.csv", "1,1,1\n1,0,1\n1,1\n"), "a.csv:3: this row has 2 cells, but the first has 3");
    EXPECT_THAT(grid_in("a.csv", "1,1\n1,\"0\n"), HasSubstr("never closed"));
    EXPECT_THAT(grid_in("a.csv", "name,age\nAnn,31\nBob,45\n"), HasSubstr("no map"));
    EXPECT_THAT(grid_in("a.txt", "XX\nXX"), HasSubstr("no floor"));
    EXPECT_THAT(grid_in("a.txt", "Dear Ann,\nhere is my level.\n"), HasSubstr("a.txt:1: this is text"));
    EXPECT_THAT(grid_in("a.txt", "#########\n#\t#\n#########"), HasSubstr("a.txt:2: a tab"));
    EXPECT_THAT(grid_in("a.txt", "\xDB\xDB\n\xDB "), HasSubstr("UTF-8"));
    EXPECT_THAT(grid_in("a.csv", std::string(5000, ',')), HasSubstr("limit of 1024"));
}

TEST(GridImport, SeveralGridsInOneFileAreCounted) {
    for (const char* text : {"###\n#.#\n###\n\n###\n#.#\n###\n", "..@\n.#.\n...\n\n@...\n....\n",
                             "XXX\r\nX X\r\nXXX\r\n\r\nXXXX\r\nX  X\r\nXXXX", "# @\n #\n\n\n@ #\n##",
                             "Level one\n#.\n..\nLevel two\n..\n.#", "1,1\n1,0\n0,0\n\n0,1\n1,0\n"})
        EXPECT_THAT(grid_in("a.txt", text), HasSubstr("a.txt:5: this holds 2 levels")) << text;
    EXPECT_THAT(grid_in("a.csv", "1,0\n0,0\n\n0,1\n0,0\n\n0,0\n1,1"),
                HasSubstr("a.csv:4: this holds 3 levels"));
}

TEST(GridImport, ABlankLineInOneGridMakesNoSecond) {
    EXPECT_EQ(grid_in("a.txt", "#####\n\n#..##\n\n#####\n"), small_room);
    EXPECT_EQ(grid_in("a.txt", "###\n#.#\n\n#@#\n###\n"), "### #.# #@# ###");
    EXPECT_EQ(grid_in("a.txt", "# #\n# #\n\n# #\n#@#\n"), "#.# #.# ... #.# #@#");
}

TEST(FileKinds, ACampaignOrAReplayIsNamedWhereALevelIsExpected) {
    for (const auto& [name, text] : {std::pair{"campaign.toml", "name = 'A'\nlevels = ['a.toml']\n"},
                                     {"campaign.toml", "name = 'A'\n"},
                                     {"list.toml", "levels = ['a.toml']\n"}})
        EXPECT_THAT(grid_in(name, text), testing::ContainsRegex("a campaign's list.*snakelab play FOLDER"));
    EXPECT_THAT(grid_in("a.toml", "replay = 2\n"), HasSubstr("a replay, not a level"));
}

TEST(FileKinds, AnUnknownKindIsNamedAndALevelOpensUnderAnyName) {
    const std::string message = grid_in("a.docx", "PK\3\4");
    EXPECT_THAT(message, HasSubstr("unknown kind"));
    for (const std::string_view extension : readable_extensions)
        EXPECT_THAT(message, HasSubstr(std::string(extension)));
    for (const char* name : {"level", "a.bak", "a.json", "a.csv", "a.txt"}) {
        EXPECT_EQ(grid_in(name, "[board]\nwidth = 3\nheight = 2\n"), "... ...") << name;
        EXPECT_THAT(grid_in(name, "[board]\nwidth = 3\nhieght = 2\n"), HasSubstr("did you mean")) << name;
    }
}

}  // namespace
}  // namespace snakelab
