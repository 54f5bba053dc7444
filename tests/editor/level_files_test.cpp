#include <gmock/gmock.h>

#include <sys/resource.h>

#include <csignal>

#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

struct Files : testing::Test {
    void SetUp() override {
        editor.load(home.write("уровень 关卡.toml", "# mine\n[board]\nwidth = 8\nheight = 8\n"));
    }
    std::string on_disk() const { return home.read("уровень 关卡.toml"); }
    void change_on_disk(std::string_view text) { must(write_file(editor.files.path(), text)); }

    Scratch home;
    HeadlessEditor editor{home};
};

TEST_F(Files, SavingKeepsCommentsAndClearsTheModifiedMark) {
    editor.set("board.width=9");
    editor.files.save();
    EXPECT_THAT(on_disk(), HasSubstr("# mine\n[board]\nwidth = 9"));
    EXPECT_FALSE(editor.document.modified());
    EXPECT_EQ(PreferencesFile(home / "config").values.recent[0], editor.files.path());
}

TEST_F(Files, UnsavedWorkIsNotDroppedWithoutAQuestion) {
    editor.set("board.width=9");
    editor.load(source_path("levels/drift.toml"));
    editor.answer("Cancel");
    EXPECT_EQ(editor.document.level().width(), 9);
    editor.load(source_path("levels/drift.toml"));
    editor.answer("Save");
    EXPECT_THAT(on_disk(), HasSubstr("width = 9"));
    EXPECT_EQ(editor.document.level().name, "Drift");
}

TEST_F(Files, AShippedLevelIsATemplateAndAnotherFileIsNotReplacedUnasked) {
    const Path mine = editor.files.path();
    editor.load(source_path("levels/drift.toml"));
    editor.files.save();
    editor.prompts.choose(Path(mine).replace_extension());
    EXPECT_THAT(on_disk(), HasSubstr("# mine"));
    editor.answer("Replace");
    EXPECT_THAT(on_disk(), HasSubstr("Drift"));
}

TEST_F(Files, ABrokenFileLeavesTheOpenLevelAsItWas) {
    editor.load(home.write("bad.toml", "[board]\nwidht = 3"));
    ASSERT_EQ(editor.prompts.questions.size(), 1U);
    EXPECT_THAT(editor.prompts.questions[0].text, HasSubstr("bad.toml:2"));
    EXPECT_EQ(editor.document.level().width(), 8);
}

TEST_F(Files, AFailingWriteKeepsTheOldFileAndTheWork) {
    const std::string before = on_disk();
    editor.set("board.width=90");
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    editor.files.save();
    setrlimit(RLIMIT_FSIZE, &usual);
    ASSERT_EQ(editor.prompts.questions.size(), 1U);
    EXPECT_THAT(editor.prompts.questions[0].text, HasSubstr("too large"));
    EXPECT_EQ(on_disk(), before);
    EXPECT_TRUE(editor.document.modified());
    for (const auto& entry : std::filesystem::directory_iterator(home.path()))
        EXPECT_NE(entry.path().extension(), ".tmp");
}

TEST_F(Files, AChangeOnDiskReloadsCanBeUndoneAndTheGamePlaysOn) {
    editor.session.step();
    change_on_disk("[board]\nwidth = 12\nheight = 8\n");
    ASSERT_TRUE(editor.until([&] { return editor.session.rules().level().width() == 12; }));
    EXPECT_EQ(editor.session.game().tick, 1);
    EXPECT_FALSE(editor.document.modified());
    editor.document.undo();
    EXPECT_EQ(editor.document.level().width(), 8);
}

TEST_F(Files, AHalfTypedFileShowsItsErrorUntilItIsMended) {
    change_on_disk("[board]\nwidth = ");
    ASSERT_TRUE(editor.until([&] { return editor.files.trouble().contains(".toml:2"); }));
    EXPECT_EQ(editor.document.level().width(), 8);
    change_on_disk("[board]\nwidth = 5\nheight = 8");
    EXPECT_TRUE(
        editor.until([&] { return editor.files.trouble().empty() && editor.document.level().width() == 5; }));
}

TEST_F(Files, WithUnsavedEditsAChangeAsksAndSoDoesTheSave) {
    editor.set("board.width=9");
    change_on_disk("[board]\nwidth = 12\nheight = 8\n");
    ASSERT_TRUE(editor.until([&] { return editor.prompts.any(); }));
    editor.answer("Keep my edits");
    editor.files.save();
    EXPECT_THAT(on_disk(), HasSubstr("width = 12"));
    editor.answer("Overwrite");
    EXPECT_THAT(on_disk(), HasSubstr("width = 9"));
}

bool has_recovery_file(const Scratch& home) {
    std::error_code error;
    return std::ranges::any_of(std::filesystem::directory_iterator(home / "state/recovery", error),
                               [](const auto& slot) { return exists(slot.path() / "level.toml"); });
}

TEST(Recovering, OffersOnlyTheWorkOfAnEditorThatIsGone) {
    const Scratch home;
    auto first = std::make_unique<HeadlessEditor>(home);
    first->set("name=Unsaved");
    ASSERT_TRUE(first->until([&] { return has_recovery_file(home); }));
    HeadlessEditor second(home);
    second.files.offer_recovery();
    EXPECT_FALSE(second.prompts.any());
    first.reset();
    second.files.offer_recovery();
    second.answer("Recover");
    EXPECT_EQ(second.document.level().name, "Unsaved");
    second.files.quit([] {});
    second.answer("Don't save");
    EXPECT_FALSE(has_recovery_file(home));
}

TEST(SettingsFiles, TwoEditorsKeepEachOthersChanges) {
    const Scratch home;
    PreferencesFile first(home.path());
    PreferencesFile second(home.path());
    first.values.grid = true;
    first.add_recent("/a.toml");
    second.values.ui_scale = 2;
    second.add_recent("/b.toml");
    const Preferences both = PreferencesFile(home.path()).values;
    EXPECT_TRUE(both.grid && both.ui_scale == 2);
    EXPECT_THAT(both.recent, testing::ElementsAre("/b.toml", "/a.toml"));
}

}  // namespace
}  // namespace snakelab
