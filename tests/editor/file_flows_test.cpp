#include <gmock/gmock.h>

#include <atomic>

#include "engine/formats/outputs.hpp"
#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Exports : testing::Test {
    void SetUp() override {
        editor.load(home.write("level.toml", level_text(sized(20, 20))));
        editor.session.step();
    }
    /// Starts a write that lasts until `release` or a cancel, and holds up those after it.
    void start_slow_write(const Result<>& outcome = {}) {
        editor.files.ask_export(
            "Slow", ".txt", "Writing slowly",
            [released = released, outcome](const Path& path, const Job& job) {
                eventually([&] { return released->load() || job.stop.stop_requested(); });
                const Result<> done = job.stop.stop_requested() ? fail("cancelled") : outcome;
                return done.and_then([&] { return write_file(path, "..\n..\n"); }).transform([] {
                    return std::vector<std::string>();
                });
            });
        editor.prompts.choose(home / "slow");
    }
    void release() const { *released = true; }
    void export_gif() {
        editor.recorded_games.ask_gif();
        editor.prompts.choose(home / "game");
    }
    bool finish() {
        return editor.until([&] { return !editor.files.busy() && editor.recorded_games.task().empty(); });
    }
    void quit() {
        editor.files.quit([this] { has_quit = true; });
    }
    std::optional<FileKind> kind_in(std::string_view name) const { return kind_of_content(home.read(name)); }

    Scratch home;
    HeadlessEditor editor{home};
    std::shared_ptr<std::atomic<bool>> released = std::make_shared<std::atomic<bool>>();
    bool has_quit = false;
};

TEST_F(Exports, AreAllWrittenWhateverIsClickedOrOpenedMeanwhile) {
    start_slow_write();
    export_gif();
    editor.recorded_games.ask_save();
    editor.prompts.choose(home / "game");
    for (const char* extension : {".png", ".txt"}) {
        editor.files.ask_export(extension);
        editor.prompts.choose(home / "level");
    }
    editor.recorded_games.show_death(editor.difficulty.plan.bot, 1);
    editor.open(source_path("levels/drift.toml"));
    ASSERT_TRUE(editor.until([&] { return editor.document.level().name == "Drift"; }));
    release();
    ASSERT_TRUE(finish());
    EXPECT_EQ(kind_in("game.gif"), FileKind::gif);
    EXPECT_EQ(kind_in("game.replay"), FileKind::replay);
    EXPECT_EQ(kind_in("level.png"), FileKind::png);
    EXPECT_EQ(home.read("level.txt").size(), 21U * 20);
}

TEST_F(Exports, ACancelStopsOnlyTheOneShown) {
    start_slow_write();
    export_gif();
    EXPECT_EQ(editor.recorded_games.task(), "Writing slowly");
    editor.recorded_games.cancel();
    ASSERT_TRUE(finish());
    EXPECT_EQ(home.read("slow.txt"), "");
    EXPECT_EQ(kind_in("game.gif"), FileKind::gif);
    EXPECT_FALSE(editor.prompts.any());
}

TEST_F(Exports, AQuitAsksAndThenWaitsForThem) {
    start_slow_write();
    export_gif();
    quit();
    EXPECT_THAT(editor.prompts.questions.at(0).text, HasSubstr("game.gif"));
    editor.answer("Finish, then quit");
    editor.files.poll(editor.now);
    EXPECT_FALSE(has_quit);
    release();
    ASSERT_TRUE(editor.until([&] { return has_quit; }));
    EXPECT_EQ(kind_in("game.gif"), FileKind::gif);
}

TEST_F(Exports, OneThatFailsStopsTheQuit) {
    start_slow_write(fail("the disk is full"));
    quit();
    editor.answer("Finish, then quit");
    release();
    ASSERT_TRUE(finish());
    EXPECT_THAT(editor.prompts.questions.at(0).text, HasSubstr("slow.txt: the disk is full"));
    editor.answer("OK");
    editor.files.poll(editor.now);
    EXPECT_FALSE(has_quit);
}

TEST_F(Exports, QuittingAtOnceCancelsThem) {
    start_slow_write();
    export_gif();
    quit();
    editor.answer("Quit now");
    EXPECT_TRUE(has_quit);
    ASSERT_TRUE(finish());
    EXPECT_EQ(home.read("game.gif"), "");
}

TEST_F(Exports, OutliveTheEditor) {
    {
        HeadlessEditor other(home);
        other.files.ask_export(".png");
        other.prompts.choose(home / "last");
    }
    EXPECT_EQ(kind_in("last.png"), FileKind::png);
}

TEST_F(Exports, AndSavesOfferNoReplacingOfAnotherKind) {
    const std::string level = home.read("level.toml");
    std::filesystem::create_symlink("level.toml", home / "game.gif");
    export_gif();
    EXPECT_THAT(editor.prompts.questions.at(0).text, HasSubstr("this is a level"));
    editor.answer("Cancel");
    editor.files.save_as();
    editor.prompts.choose(home.write("campaign.toml", "name = 'Mine'"));
    EXPECT_THAT(editor.prompts.questions.at(0).text, HasSubstr("campaign"));
    editor.answer("Choose another name");
    EXPECT_TRUE(editor.prompts.file);
    EXPECT_EQ(home.read("level.toml") + home.read("campaign.toml"), level + "name = 'Mine'");
}

TEST_F(Exports, ALevelsOwnFileIsOverwrittenWhenMangledButNotWhenItIsAnotherKind) {
    for (const auto& [text, kind] : {std::pair("[boa", FileKind::level), {"replay = 1", FileKind::replay}}) {
        home.write("level.toml", text);
        editor.files.save();
        editor.answer("Overwrite");
        EXPECT_EQ(kind_in("level.toml"), kind);
    }
}

struct OpenCampaign : testing::Test {
    void SetUp() override {
        for (const std::string name : {"a", "b", "c"})
            home.write("pack/" + name + ".toml", level_text(with(sized(5, 5), {"name=" + name})));
        editor.open(home / "pack");
    }
    const std::vector<std::string>& shown() const { return editor.campaign.campaign()->levels; }
    void rename_b() const { std::filesystem::rename(home / "pack/b.toml", home / "pack/z.toml"); }

    Scratch home;
    HeadlessEditor editor{home};
};

TEST_F(OpenCampaign, AnOrderChangedOnDiskIsReloadedAndNotOverwritten) {
    home.write("pack/campaign.toml", "levels = ['c.toml']");
    EXPECT_THAT(error_of(editor.campaign.move("a.toml", 1)), HasSubstr("reloaded"));
    EXPECT_EQ(home.read("pack/campaign.toml"), "levels = ['c.toml']");
    must(editor.campaign.move("a.toml", 1));
    EXPECT_THAT(must(load_campaign(home / "pack")).levels, ElementsAre("c.toml", "b.toml", "a.toml"));
}

TEST_F(OpenCampaign, ANameOrCommentChangedOnDiskIsKept) {
    home.write("pack/campaign.toml", "name = 'New' # why");
    must(editor.campaign.move("a.toml", 1));
    EXPECT_THAT(home.read("pack/campaign.toml"), HasSubstr("name = \"New\"  # why"));
}

TEST_F(OpenCampaign, ARenamedLevelIsFollowedAndItsOldNameNeverWritten) {
    const Campaign stale = *editor.campaign.campaign();
    rename_b();
    EXPECT_FALSE(save_campaign(stale));
    ASSERT_TRUE(editor.until([&] { return editor.campaign.entry("z.toml") != nullptr; }));
    EXPECT_EQ(editor.campaign.entry("z.toml")->name, "b");
    EXPECT_FALSE(editor.campaign.move("b.toml", -1));
    must(editor.campaign.move("z.toml", -1));
    EXPECT_THAT(must(load_campaign(home / "pack")).levels, ElementsAre("a.toml", "z.toml", "c.toml"));
}

TEST_F(OpenCampaign, AListThatNoLongerLoadsShowsItsErrorAndIsLeftAlone) {
    must(editor.campaign.move("a.toml", 1));
    const std::string list = home.read("pack/campaign.toml");
    rename_b();
    EXPECT_THAT(error_of(editor.campaign.move("a.toml", 1)), HasSubstr("campaign.toml:3"));
    EXPECT_TRUE(editor.campaign.trouble());
    EXPECT_EQ(home.read("pack/campaign.toml"), list);
    home.write("pack/campaign.toml", "levels = ['z.toml']");
    ASSERT_TRUE(editor.until([&] { return !editor.campaign.trouble(); }));
    EXPECT_THAT(shown(), ElementsAre("z.toml", "a.toml", "c.toml"));
}

struct AfterAKill : testing::Test {
    void SetUp() override { must(dying->write({with(sized(9, 9), {"name=Unsaved"})}, {})); }

    Scratch home;
    std::optional<RecoverySlot> dying = RecoverySlot::create(home / "state/recovery");
    HeadlessEditor editor{home};
};

TEST_F(AfterAKill, WorkIsOfferedOnceEvenIfTheOldEditorWasNotYetGoneAtLaunch) {
    editor.files.offer_recovery();
    EXPECT_FALSE(editor.prompts.any());
    dying.reset();
    editor.files.poll(1);
    editor.answer("Not now");
    editor.files.poll(2);
    EXPECT_FALSE(editor.prompts.any());
}

TEST_F(AfterAKill, AnUnansweredOfferDoesNotHideTheWorkFromTheNextEditor) {
    dying.reset();
    editor.files.offer_recovery();
    HeadlessEditor next(home);
    next.files.offer_recovery();
    next.answer("Recover");
    EXPECT_EQ(next.document.level().name, "Unsaved");
    editor.answer("Delete it");
    EXPECT_EQ(RecoverySlot::list(home / "state/recovery").size(), 1U);
}

}  // namespace
}  // namespace snakelab
