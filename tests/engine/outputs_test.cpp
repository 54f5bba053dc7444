#include <gmock/gmock.h>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <csignal>

#include "engine/formats/convert.hpp"
#include "engine/formats/outputs.hpp"
#include "engine/formats/picture.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

constexpr std::array every_output{FileKind::level,     FileKind::replay, FileKind::games_table,
                                  FileKind::text_grid, FileKind::png,    FileKind::gif};

TEST(Outputs, ReplaceOnlyTheirOwnKindWhateverTheNameOrLink) {
    using enum FileKind;
    const Recording game{.level = sized(9, 9), .ticks = 1};
    const std::vector<std::pair<std::string, std::optional<FileKind>>> files{
        {level_text(game.level), level},
        {"\xEF\xBB\xBF# replay = 1\r\nnotes = '''\r\nlevels = 2\r\n'''\r\n [ Board ]\r\nwidth = ", level},
        {"board.width = 9\nboard.height = 9", level},
        {R"("\u0062oard" = {width = 9, height = 9})", level},
        {replay_text(game), replay},
        {replay_text(game).substr(0, 200), replay},
        {"levels = [\n  'board.toml',\n]", campaign},
        {"seed,status,cause,steps,time_ms,score,length,eaten,x,y\r\n1,won", games_table},
        {"..@.\r\n.#,.\r\n", text_grid},
        {png_bytes(draw_level(game.level, standard_board_theme, 9)), png},
        {must(gif_bytes(game, standard_board_theme)), gif},
        {"[package]\nboard = 1", std::nullopt},
        {"Things to do", std::nullopt},
        {"1,0\n0,1", std::nullopt},
        {"10x9 W2,3", std::nullopt}};
    for (const auto& [bytes, held] : files) {
        for (const FileKind kind : every_output) {
            const Scratch scratch;
            const std::string file = scratch.write("file.toml", bytes);
            const std::string before = scratch.read("file.toml");
            std::filesystem::create_symlink(file, scratch / "soft.replay");
            std::filesystem::create_hard_link(file, scratch / "hard.gif");
            for (const char* name : {"file.toml", "soft.replay", "hard.gif"})
                EXPECT_EQ(check_output(scratch / name, kind).has_value(), held == kind) << bytes;
            EXPECT_EQ(write_output(file, kind, "new").has_value(), held == kind);
            EXPECT_EQ(scratch.read("hard.gif"), held == kind ? "new" : before);
        }
    }
}

TEST(Outputs, MayFillAnEmptyFileButNeverACampaignsList) {
    const Scratch scratch;
    std::filesystem::create_symlink("campaign.toml", scratch / "link.toml");
    for (const FileKind kind : every_output) {
        EXPECT_TRUE(check_output(scratch.write("empty", ""), kind));
        EXPECT_THAT(error_of(check_output(scratch / "link.toml", kind)), HasSubstr("campaign"));
    }
    EXPECT_FALSE(export_level(scratch.write("campaign.toml", ""), sized(9, 9)));
}

TEST(Outputs, APlaceThatCannotBeWrittenIsKnownBeforehand) {
    const Scratch scratch;
    mkfifo((scratch / "pipe").c_str(), 0600);
    EXPECT_THAT(error_of(check_output(scratch / "pipe", FileKind::gif)), HasSubstr("not an ordinary file"));
    EXPECT_THAT(error_of(check_output(scratch / "gone/a.gif", FileKind::gif)), HasSubstr("No such file"));
}

TEST(Outputs, ALevelTooLargeToOpenIsNotWritten) {
    const Scratch scratch;
    const Comments comments{{SettingPath{}, Comment{.beside = std::string(max_file_bytes, '#')}}};
    EXPECT_THAT(error_of(export_level(scratch / "a.toml", sized(9, 9), comments)), HasSubstr("16 MiB"));
}

struct Replacing : testing::Test {
    std::string attribute(const char* name) const {
        std::string value(100, '\0');
        value.resize(std::max<ssize_t>(getxattr(file.c_str(), name, value.data(), value.size()), 0));
        return value;
    }
    std::ptrdiff_t files() const {
        return std::distance(std::filesystem::directory_iterator(scratch.path()), {});
    }

    /// As the kernel stores it: the owner and user 1234 may write, and the rest may read.
    const std::string acl{
        "\2\0\0\0"
        "\1\0\6\0\xff\xff\xff\xff"
        "\2\0\6\0\xd2\4\0\0"
        "\4\0\4\0\xff\xff\xff\xff"
        "\x10\0\6\0\xff\xff\xff\xff"
        "\x20\0\4\0\xff\xff\xff\xff",
        44};
    Scratch scratch;
    std::string file = scratch.write("a", "old text");
};

TEST_F(Replacing, KeepsHardLinks) {
    std::filesystem::create_hard_link(file, scratch / "b");
    for (const char* text : {"a longer text", "short", ""}) {
        must(write_file(file, text));
        EXPECT_TRUE(std::filesystem::equivalent(file, scratch / "b"));
        EXPECT_EQ(scratch.read("b"), text);
        EXPECT_EQ(files(), 2);
    }
}

TEST_F(Replacing, WithNoRoomLeavesEveryLinkAsItWas) {
    std::filesystem::create_hard_link(file, scratch / "b");
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const Result<> written = write_file(file, std::string(200, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(error_of(written), HasSubstr("too large"));
    EXPECT_TRUE(std::filesystem::equivalent(file, scratch / "b"));
    EXPECT_EQ(scratch.read("b"), "old text");
    EXPECT_EQ(files(), 2);
}

TEST_F(Replacing, KeepsExtendedAttributesAndTheAcl) {
    if (setxattr(file.c_str(), "user.tag", "a\0b", 3, 0) != 0 ||
        setxattr(file.c_str(), "system.posix_acl_access", acl.data(), acl.size(), 0) != 0)
        GTEST_SKIP() << "this file system has no extended attributes";
    must(write_file(file, "new"));
    EXPECT_EQ(attribute("user.tag"), std::string("a\0b", 3));
    EXPECT_EQ(attribute("system.posix_acl_access"), acl);
}

TEST_F(Replacing, GainsNoAclFromTheFolder) {
    if (setxattr(scratch.path().c_str(), "system.posix_acl_default", acl.data(), acl.size(), 0) != 0)
        GTEST_SKIP() << "this file system has no ACLs";
    must(write_file(file, "new"));
    EXPECT_EQ(attribute("system.posix_acl_access"), "");
}

}  // namespace
}  // namespace snakelab
