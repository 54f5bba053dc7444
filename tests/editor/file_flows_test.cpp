#include <gmock/gmock.h>

#include <atomic>

#include "engine/formats/outputs.hpp"
#include "tests/editor/workroom.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Exports : testing::Test {
    void SetUp() override {
        room.load(home.write("level.toml", level_text(sized(20, 20))));
        room.session.step();
    }
    /// Starts a write that lasts until `release` or a cancel, and holds up those after it.
    void start_slow_write(const Result<>& outcome = {}) {
        room.desk.ask_export(
            "Slow", ".txt", "Writing slowly",
            [released = released, outcome](const Path& path, const Errand& errand) {
                eventually([&] { return released->load() || errand.stop.stop_requested(); });
                const Result<> done = errand.stop.stop_requested() ? fail("cancelled") : outcome;
                return done.and_then([&] { return write_file(path, "..\n..\n"); }).transform([] {
                    return std::vector<std::string>();
                });
            });
        room.prompts.choose(home / "slow");
    }
    void release() const { *released = true; }
    void export_gif() {
        room.reels.ask_gif();
        room.prompts.choose(home / "game");
    }
    bool finish() {
        return room.until([&] { return !room.desk.busy() && room.reels.task().empty(); });
    }
    void quit() {
        room.desk.quit([this] { has_quit = true; });
    }
    std::optional<FileKind> kind_in(std::string_view name) const { return kind_of_content(home.read(name)); }

    Scratch home;
    Workroom room{home};
    std::shared_ptr<std::atomic<bool>> released = std::make_shared<std::atomic<bool>>();
    bool has_quit = false;
};

TEST_F(Exports, AreAllWrittenWhateverIsClickedOrOpenedMeanwhile) {
    start_slow_write();
    export_gif();
    room.reels.ask_save();
    room.prompts.choose(home / "game");
    for (const char* extension : {".png", ".txt"}) {
        room.desk.ask_export(extension);
        room.prompts.choose(home / "level");
    }
    room.reels.show_death(room.playtest.plan.bot, 1);
    room.open(source_path("levels/drift.toml"));
    ASSERT_TRUE(room.until([&] { return room.document.level().name == "Drift"; }));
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
    EXPECT_EQ(room.reels.task(), "Writing slowly");
    room.reels.cancel();
    ASSERT_TRUE(finish());
    EXPECT_EQ(home.read("slow.txt"), "");
    EXPECT_EQ(kind_in("game.gif"), FileKind::gif);
    EXPECT_FALSE(room.prompts.any());
}

TEST_F(Exports, AQuitAsksAndThenWaitsForThem) {
    start_slow_write();
    export_gif();
    quit();
    EXPECT_THAT(room.prompts.questions.at(0).text, HasSubstr("game.gif"));
    room.answer("Finish, then quit");
    room.desk.poll(room.now);
    EXPECT_FALSE(has_quit);
    release();
    ASSERT_TRUE(room.until([&] { return has_quit; }));
    EXPECT_EQ(kind_in("game.gif"), FileKind::gif);
}

TEST_F(Exports, OneThatFailsStopsTheQuit) {
    start_slow_write(fail("the disk is full"));
    quit();
    room.answer("Finish, then quit");
    release();
    ASSERT_TRUE(finish());
    EXPECT_THAT(room.prompts.questions.at(0).text, HasSubstr("slow.txt: the disk is full"));
    room.answer("OK");
    room.desk.poll(room.now);
    EXPECT_FALSE(has_quit);
}

TEST_F(Exports, QuittingAtOnceCancelsThem) {
    start_slow_write();
    export_gif();
    quit();
    room.answer("Quit now");
    EXPECT_TRUE(has_quit);
    ASSERT_TRUE(finish());
    EXPECT_EQ(home.read("game.gif"), "");
}

TEST_F(Exports, OutliveTheEditor) {
    {
        Workroom other(home);
        other.desk.ask_export(".png");
        other.prompts.choose(home / "last");
    }
    EXPECT_EQ(kind_in("last.png"), FileKind::png);
}

TEST_F(Exports, AndSavesOfferNoReplacingOfAnotherKind) {
    const std::string level = home.read("level.toml");
    std::filesystem::create_symlink("level.toml", home / "game.gif");
    export_gif();
    EXPECT_THAT(room.prompts.questions.at(0).text, HasSubstr("this is a level"));
    room.answer("Cancel");
    room.desk.save_as();
    room.prompts.choose(home.write("campaign.toml", "name = 'Mine'"));
    EXPECT_THAT(room.prompts.questions.at(0).text, HasSubstr("campaign"));
    room.answer("Choose another name");
    EXPECT_TRUE(room.prompts.file);
    EXPECT_EQ(home.read("level.toml") + home.read("campaign.toml"), level + "name = 'Mine'");
}

TEST_F(Exports, ALevelsOwnFileIsOverwrittenWhenMangledButNotWhenItIsAnotherKind) {
    for (const auto& [text, kind] : {std::pair("[boa", FileKind::level), {"replay = 1", FileKind::replay}}) {
        home.write("level.toml", text);
        room.desk.save();
        room.answer("Overwrite");
        EXPECT_EQ(kind_in("level.toml"), kind);
    }
}

struct OpenCampaign : testing::Test {
    void SetUp() override {
        for (const std::string name : {"a", "b", "c"})
            home.write("pack/" + name + ".toml", level_text(with(sized(5, 5), {"name=" + name})));
        room.open(home / "pack");
    }
    const std::vector<std::string>& shown() const { return room.campaign.campaign()->levels; }
    void rename_b() const { std::filesystem::rename(home / "pack/b.toml", home / "pack/z.toml"); }

    Scratch home;
    Workroom room{home};
};

TEST_F(OpenCampaign, AnOrderChangedOnDiskIsReloadedAndNotOverwritten) {
    home.write("pack/campaign.toml", "levels = ['c.toml']");
    EXPECT_THAT(error_of(room.campaign.move("a.toml", 1)), HasSubstr("reloaded"));
    EXPECT_EQ(home.read("pack/campaign.toml"), "levels = ['c.toml']");
    must(room.campaign.move("a.toml", 1));
    EXPECT_THAT(must(load_campaign(home / "pack")).levels, ElementsAre("c.toml", "b.toml", "a.toml"));
}

TEST_F(OpenCampaign, ANameOrCommentChangedOnDiskIsKept) {
    home.write("pack/campaign.toml", "name = 'New' # why");
    must(room.campaign.move("a.toml", 1));
    EXPECT_THAT(home.read("pack/campaign.toml"), HasSubstr("name = \"New\"  # why"));
}

TEST_F(OpenCampaign, ARenamedLevelIsFollowedAndItsOldNameNeverWritten) {
    const Campaign stale = *room.campaign.campaign();
    rename_b();
    EXPECT_FALSE(save_campaign(stale));
    ASSERT_TRUE(room.until([&] { return room.campaign.entry("z.toml") != nullptr; }));
    EXPECT_EQ(room.campaign.entry("z.toml")->name, "b");
    EXPECT_FALSE(room.campaign.move("b.toml", -1));
    must(room.campaign.move("z.toml", -1));
    EXPECT_THAT(must(load_campaign(home / "pack")).levels, ElementsAre("a.toml", "z.toml", "c.toml"));
}

TEST_F(OpenCampaign, AListThatNoLongerLoadsShowsItsErrorAndIsLeftAlone) {
    must(room.campaign.move("a.toml", 1));
    const std::string list = home.read("pack/campaign.toml");
    rename_b();
    EXPECT_THAT(error_of(room.campaign.move("a.toml", 1)), HasSubstr("campaign.toml:3"));
    EXPECT_TRUE(room.campaign.trouble());
    EXPECT_EQ(home.read("pack/campaign.toml"), list);
    home.write("pack/campaign.toml", "levels = ['z.toml']");
    ASSERT_TRUE(room.until([&] { return !room.campaign.trouble(); }));
    EXPECT_THAT(shown(), ElementsAre("z.toml", "a.toml", "c.toml"));
}

struct AfterAKill : testing::Test {
    void SetUp() override { must(dying->write({with(sized(9, 9), {"name=Unsaved"})}, {})); }

    Scratch home;
    std::optional<RecoverySlot> dying = RecoverySlot::create(home / "state/recovery");
    Workroom room{home};
};

TEST_F(AfterAKill, WorkIsOfferedOnceEvenIfTheOldEditorWasNotYetGoneAtLaunch) {
    room.desk.offer_recovery();
    EXPECT_FALSE(room.prompts.any());
    dying.reset();
    room.desk.poll(1);
    room.answer("Not now");
    room.desk.poll(2);
    EXPECT_FALSE(room.prompts.any());
}

TEST_F(AfterAKill, AnUnansweredOfferDoesNotHideTheWorkFromTheNextEditor) {
    dying.reset();
    room.desk.offer_recovery();
    Workroom next(home);
    next.desk.offer_recovery();
    next.answer("Recover");
    EXPECT_EQ(next.document.level().name, "Unsaved");
    room.answer("Delete it");
    EXPECT_EQ(RecoverySlot::list(home / "state/recovery").size(), 1U);
}

}  // namespace
}  // namespace snakelab
