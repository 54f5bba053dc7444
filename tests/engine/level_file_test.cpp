#include <gmock/gmock.h>

#include <sys/stat.h>

#include <numeric>

#include "engine/formats/campaign.hpp"
#include "engine/formats/convert.hpp"
#include "engine/level/settings.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

TEST(LevelFile, ABoardIsEnoughForAPlainGame) {
    EXPECT_EQ(sized(8, 6).items, std::vector{plain_food()});
    EXPECT_TRUE(must(parse_level("item = []\n[board]\nwidth = 4\nheight = 4")).level.items.empty());
}

TEST(LevelFile, ReadsAsPeopleTypeIt) {
    const Scratch scratch;
    const Level clean = drawn("..@. .#..", "walls = 'wrap-x'\n[snake]\nlength = 2");
    const std::string typed =
        "\xEF\xBB\xBF[Board]  \r\nWalls = \"Wrap-X\"\r\nwidth = 4.0\r\nmap = '''\r\n\r\n    ..@.  "
        "\r\n\t.#..\r\n  '''\r\n\r\n[snake]\r\nlength = 2.0\r\n";
    EXPECT_EQ(must(load_level(scratch.write("typed.TOML", typed))).level, clean);
}

TEST(LevelFile, EachMistakeGetsItsLineAndCause) {
    const std::string board = "[board]\nwidth = 9\nheight = 9\n";
    for (const auto& [text, line, cause] : std::vector<std::tuple<std::string, int, std::string>>{
             {board + "walls = \n", 4, ""},
             {board + "wals = 'wrap'", 4, "\"walls\""},
             {board + "walls = 'warp'", 4, "\"wrap\""},
             {"[board]\nwidth = 1025\nheight = 9", 2, "1024"},
             {"[board]\nmap = '''\n....\n...\n'''", 4, "3 cells"},
             {"[board]\nmap = '''\n.@\n@.\n'''", 4, "second @"},
             {"[board]\nwidth = 3\nmap = '''\n..\n..\n'''", 2, "the map is 2 wide"},
             {board + "[snake]\nstart_area = [0, 0, 9, 3]", 5, "outside"},
             {board + "[speed]\ntick_ms = '3000 / sped'", 5, "character 8"},
             {"format = 3\n" + board, 1, "newer"},
             {board + "[snake]\nlength = 2.5", 5, "whole"},
             {board + "[[item]]\nname = 'a'\n[[item]]\nname = 'a'", 6, "two kinds"},
             {board + "[[portal]]\nfrom = [1, 1]\nto = [9, 1]", 6, "outside"},
             {"[board]\nwidth = 2\nheight = 9\nwalls = 'wrap'", 4, "3 cells"}}) {
        const Result<LevelFile> file = parse_level(text);
        ASSERT_FALSE(file) << text;
        EXPECT_EQ(file.error().line, line) << error_of(file);
        EXPECT_THAT(error_of(file), HasSubstr(cause));
    }
}

TEST(LevelFile, RefusesWhatIsOverALimit) {
    std::string kinds = "[board]\nwidth = 9\nheight = 9\n";
    for (int i = 0; i <= max_item_kinds; ++i) kinds += "[[item]]\nname = 'k" + std::to_string(i) + "'\n";
    EXPECT_THAT(error_of(parse_level(kinds)), HasSubstr("32"));
    EXPECT_THAT(error_of(parse_level("[board]\nmap = '''\n" + std::string(1025, '.') + "\n'''")),
                HasSubstr("1024"));
}

TEST(LevelFile, AOneCellEditIsAOneLineDiff) {
    Level level = shipped("garden");
    const std::string before = level_text(level);
    level.map.edit([](Tiles& tiles) { tiles[{3, 3}] = Tile::block; });
    const std::string after = level_text(level);
    ASSERT_EQ(before.size(), after.size());
    EXPECT_EQ(
        std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus{}, std::not_equal_to{}),
        1);
}

TEST(LevelFile, CommentsStayWithTheirKeys) {
    const LevelFile file =
        must(parse_level("# top\nname = 'a # b'\n[speed]\n# why\nstart = 12 # beside\n[board]\nmap = "
                         "'''\n#.\n..\n'''\n[[item]] # kind\nname = 'x'\ngrow = 0 # none\n# end\n"));
    const std::string text = level_text(file.level, file.comments);
    for (const char* part : {"# top\nname = \"a # b\"\n", "# why\nstart = 12  # beside\n",
                             "[[item]]  # kind\n", "grow = 0  # none\n", "# end\n"})
        EXPECT_THAT(text, HasSubstr(part));
    const LevelFile again = must(parse_level(text));
    EXPECT_EQ(level_text(again.level, again.comments), text);
}

TEST(LevelFile, ShippedLevelsAreInCanonicalForm) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("levels"))) {
        if (entry.is_directory() || entry.path().filename() == campaign_file_name) continue;
        const LevelFile file = must(load_level(entry.path()));
        EXPECT_EQ(level_text(file.level, file.comments), must(read_file(entry.path()))) << entry.path();
        ++count;
    }
    EXPECT_EQ(count, 38);
}

TEST(Docs, EveryLevelExampleLoads) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
        if (extension_of(entry.path()) != ".md") continue;
        const std::string page = must(read_file(entry.path()));
        constexpr std::string_view fence = "```toml\n";
        for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at), ++count) {
            at += fence.size();
            EXPECT_EQ(error_of(parse_level(page.substr(at, page.find("```", at) - at))), "no error")
                << entry.path();
        }
    }
    EXPECT_GE(count, 3);
}

TEST(Docs, TheFormatPageNamesEveryKey) {
    const std::string page = must(read_file(source_path("docs/level-format.md")));
    Level level = shipped("garden");
    level.tile_kinds.emplace_back();
    level.parameters.emplace_back();
    for (const Setting& setting : Setting::all(level))
        EXPECT_TRUE(page.contains(std::string(setting.field().name) + "`")) << setting.name();
}

TEST(Saving, KeepsASymlinkAndThePermissions) {
    const Scratch scratch;
    const std::string target = scratch.write("real/level.toml", "old");
    chmod(target.c_str(), 0640);
    std::filesystem::create_symlink("real/level.toml", scratch / "link.toml");
    must(write_file(scratch / "link.toml", "new"));
    EXPECT_TRUE(std::filesystem::is_symlink(scratch / "link.toml"));
    EXPECT_EQ(scratch.read("real/level.toml"), "new");
    EXPECT_EQ(static_cast<int>(std::filesystem::status(target).permissions()), 0640);
}

TEST(Campaigns, GoByTheirListAndThenByName) {
    const Scratch scratch;
    for (const char* name : {"level10.toml", "Level2.toml", "boss.toml", "notes.txt"})
        scratch.write(name, "");
    EXPECT_THAT(must(load_campaign(scratch.path())).levels,
                testing::ElementsAre("boss.toml", "Level2.toml", "level10.toml"));
    scratch.write("campaign.toml", "levels = ['level10.toml']");
    EXPECT_THAT(must(load_campaign(scratch.path())).levels,
                testing::ElementsAre("level10.toml", "boss.toml", "Level2.toml"));
    scratch.write("campaign.toml", "\nlevels = ['gone.toml']");
    EXPECT_THAT(error_of(load_campaign(scratch.path())), HasSubstr("campaign.toml:2"));
}

}  // namespace
}  // namespace snakelab
