#include <gmock/gmock.h>

#include <sys/resource.h>

#include <csignal>

#include "tests/editor/workroom.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

struct Files : testing::Test {
    void SetUp() override {
        room.load(home.write("уровень 关卡.toml", "# mine\n[board]\nwidth = 8\nheight = 8\n"));
    }
    std::string on_disk() const { return home.read("уровень 关卡.toml"); }
    void change_on_disk(std::string_view text) { must(write_file(room.desk.path(), text)); }

    Scratch home;
    Workroom room{home};
};

TEST_F(Files, SavingKeepsCommentsAndClearsTheModifiedMark) {
    room.set("board.width=9");
    room.desk.save();
    EXPECT_THAT(on_disk(), HasSubstr("# mine\n[board]\nwidth = 9"));
    EXPECT_FALSE(room.document.modified());
    EXPECT_EQ(SettingsFile(home / "config").values.recent[0], room.desk.path());
}

TEST_F(Files, UnsavedWorkIsNotDroppedWithoutAQuestion) {
    room.set("board.width=9");
    room.load(source_path("levels/drift.toml"));
    room.answer("Cancel");
    EXPECT_EQ(room.document.level().width(), 9);
    room.load(source_path("levels/drift.toml"));
    room.answer("Save");
    EXPECT_THAT(on_disk(), HasSubstr("width = 9"));
    EXPECT_EQ(room.document.level().name, "Drift");
}

TEST_F(Files, AShippedLevelIsATemplateAndAnotherFileIsNotReplacedUnasked) {
    const Path mine = room.desk.path();
    room.load(source_path("levels/drift.toml"));
    room.desk.save();
    room.prompts.choose(Path(mine).replace_extension());
    EXPECT_THAT(on_disk(), HasSubstr("# mine"));
    room.answer("Replace");
    EXPECT_THAT(on_disk(), HasSubstr("Drift"));
}

TEST_F(Files, ABrokenFileLeavesTheOpenLevelAsItWas) {
    room.load(home.write("bad.toml", "[board]\nwidht = 3"));
    ASSERT_EQ(room.prompts.questions.size(), 1U);
    EXPECT_THAT(room.prompts.questions[0].text, HasSubstr("bad.toml:2"));
    EXPECT_EQ(room.document.level().width(), 8);
}

TEST_F(Files, AFailingWriteKeepsTheOldFileAndTheWork) {
    const std::string before = on_disk();
    room.set("board.width=90");
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    room.desk.save();
    setrlimit(RLIMIT_FSIZE, &usual);
    ASSERT_EQ(room.prompts.questions.size(), 1U);
    EXPECT_THAT(room.prompts.questions[0].text, HasSubstr("too large"));
    EXPECT_EQ(on_disk(), before);
    EXPECT_TRUE(room.document.modified());
    for (const auto& entry : std::filesystem::directory_iterator(home.path()))
        EXPECT_NE(entry.path().extension(), ".tmp");
}

TEST_F(Files, AChangeOnDiskReloadsCanBeUndoneAndTheGamePlaysOn) {
    room.session.step();
    change_on_disk("[board]\nwidth = 12\nheight = 8\n");
    ASSERT_TRUE(room.until([&] { return room.session.rules().level().width() == 12; }));
    EXPECT_EQ(room.session.game().tick, 1);
    EXPECT_FALSE(room.document.modified());
    room.document.undo();
    EXPECT_EQ(room.document.level().width(), 8);
}

TEST_F(Files, AHalfTypedFileShowsItsErrorUntilItIsMended) {
    change_on_disk("[board]\nwidth = ");
    ASSERT_TRUE(room.until([&] { return room.desk.trouble().contains(".toml:2"); }));
    EXPECT_EQ(room.document.level().width(), 8);
    change_on_disk("[board]\nwidth = 5\nheight = 8");
    EXPECT_TRUE(
        room.until([&] { return room.desk.trouble().empty() && room.document.level().width() == 5; }));
}

TEST_F(Files, WithUnsavedEditsAChangeAsksAndSoDoesTheSave) {
    room.set("board.width=9");
    change_on_disk("[board]\nwidth = 12\nheight = 8\n");
    ASSERT_TRUE(room.until([&] { return room.prompts.any(); }));
    room.answer("Keep my edits");
    room.desk.save();
    EXPECT_THAT(on_disk(), HasSubstr("width = 12"));
    room.answer("Overwrite");
    EXPECT_THAT(on_disk(), HasSubstr("width = 9"));
}

bool has_recovery_file(const Scratch& home) {
    std::error_code error;
    return std::ranges::any_of(std::filesystem::directory_iterator(home / "state/recovery", error),
                               [](const auto& slot) { return exists(slot.path() / "level.toml"); });
}

TEST(Recovering, OffersOnlyTheWorkOfAnEditorThatIsGone) {
    const Scratch home;
    auto first = std::make_unique<Workroom>(home);
    first->set("name=Unsaved");
    ASSERT_TRUE(first->until([&] { return has_recovery_file(home); }));
    Workroom second(home);
    second.desk.offer_recovery();
    EXPECT_FALSE(second.prompts.any());
    first.reset();
    second.desk.offer_recovery();
    second.answer("Recover");
    EXPECT_EQ(second.document.level().name, "Unsaved");
    second.desk.quit([] {});
    second.answer("Don't save");
    EXPECT_FALSE(has_recovery_file(home));
}

TEST(SettingsFiles, TwoEditorsKeepEachOthersChanges) {
    const Scratch home;
    SettingsFile first(home.path());
    SettingsFile second(home.path());
    first.values.grid = true;
    first.add_recent("/a.toml");
    second.values.ui_scale = 2;
    second.add_recent("/b.toml");
    const Settings both = SettingsFile(home.path()).values;
    EXPECT_TRUE(both.grid && both.ui_scale == 2);
    EXPECT_THAT(both.recent, testing::ElementsAre("/b.toml", "/a.toml"));
}

}  // namespace
}  // namespace snakelab
