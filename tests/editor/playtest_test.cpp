#include <gmock/gmock.h>

#include "engine/formats/replay_file.hpp"
#include "tests/editor/workroom.hpp"

namespace snakelab {
namespace {

struct Playtests : testing::Test {
    void SetUp() override { room.load(source_path("levels/campaign/meadow.toml")); }
    bool settle() {
        return room.until(
            [&] { return !room.playtest.playing() && !room.tuner.busy() && room.reels.task().empty(); });
    }

    Scratch home;
    Workroom room{home};
};

TEST_F(Playtests, OnlyTheLatestEditsFiguresAreShown) {
    for (int speed = 20; speed <= 50; ++speed) room.set("speed.start=" + std::to_string(speed));
    ASSERT_TRUE(settle());
    EXPECT_TRUE(room.playtest.figures().outcomes ==
                must(run_batch(Rules(room.document.level()), room.playtest.plan)).outcomes);
    EXPECT_TRUE(room.until([&] { return room.playtest.winnable() != nullptr; }));
}

TEST_F(Playtests, ABaselineIsPlayedOnTheSameSeedsByTheSameBot) {
    const Level before = room.document.level();
    room.playtest.pin_baseline();
    room.set("speed.start=45");
    room.playtest.plan.bot = {BotKind::novice};
    const auto expected = must(run_batch(Rules(before), room.playtest.plan)).outcomes;
    EXPECT_TRUE(room.until([&] { return room.playtest.baseline()->outcomes == expected; }));
}

TEST_F(Playtests, ADeathOpensThatVeryGame) {
    room.set("speed.start=45");
    ASSERT_TRUE(settle());
    const Outcome death =
        *std::ranges::find(room.playtest.figures().outcomes, Status::lost, &Outcome::status);
    room.reels.show_death(room.playtest.plan.bot, death.seed);
    ASSERT_TRUE(settle());
    EXPECT_TRUE(outcome_of(room.session.game()) == death);
}

TEST_F(Playtests, AutoTuneIsOneUndoStepAndNoneIfCancelled) {
    room.playtest.plan.games = 400;
    room.tuner.variation.range.max = 60;
    room.tuner.tune(room.document, room.playtest.plan);
    room.tuner.cancel();
    ASSERT_TRUE(settle());
    EXPECT_FALSE(room.document.can_undo());
    room.tuner.tune(room.document, room.playtest.plan);
    ASSERT_TRUE(settle());
    EXPECT_EQ(room.document.position(), 1) << room.tuner.report();
    EXPECT_NEAR(simulate(room.document.level(), BotKind::regular, 500).win_rate(), 0.6, 0.08);
}

TEST_F(Playtests, TheGhostFollowsAStrokeWhileItIsDrawn) {
    for (int i = 0; i < 5; ++i) room.session.step();
    must(room.toolbox.press(room.document, {7, 8}, false));
    EXPECT_TRUE(room.until([&] { return room.ghost.ghost() && room.ghost.ghost()->parts_at == 3; }));
    room.toolbox.cancel(room.document);
    EXPECT_TRUE(room.until([&] { return !room.ghost.ghost(); }));
}

TEST_F(Playtests, AGeneratorsPreviewCanBeCancelledOrKept) {
    const Level before = room.document.level();
    for (const bool keep : {false, true}) {
        room.generation.begin(room.document);
        ASSERT_TRUE(room.until([&] { return room.document.level() != before; }));
        keep ? room.generation.apply(room.document) : room.generation.cancel(room.document);
        EXPECT_EQ(room.document.position(), keep ? 1 : 0);
        EXPECT_EQ(room.document.level() == before, !keep);
    }
}

TEST_F(Playtests, AReplayIsSavedAndOpensWithItsLevel) {
    room.session.step();
    room.set("speed.start=33");
    room.session.step();
    room.reels.ask_save();
    room.prompts.choose(home / "run");
    ASSERT_TRUE(settle());
    Workroom other(home);
    other.load(home / "run.replay");
    EXPECT_TRUE(other.session.timeline().recording() == room.session.timeline().recording());
    EXPECT_EQ(other.document.level(), room.document.level());
}

TEST(PlayModes, KeepProgressAndBringTheRunsBackAsEvidence) {
    const Scratch home;
    const Level level =
        with(drawn("..@... ......", "[[item]]\nname = 'x'\nat = [[4, 0]]\ngrow = 1\n[goal]\neaten = 1"),
             {"speed.tick_ms=10"});
    const std::string first = home.write("pack/1.toml", level_text(level));
    home.write("pack/2.toml", level_text(with(level, {"name=Two", "board.width=7"})));
    Workroom room(home);
    const auto play = [&](Heading key) {
        room.play->press(key, room.now, false, 1);
        while (room.play->session.moving()) room.advance(room.now += 0.01);
        room.play->confirm(room.now);
    };
    room.start_playing(must(PlayMode::load(home / "pack")));
    room.play->confirm(0);
    play(Heading::up);
    EXPECT_EQ(room.play->position(), 0);
    play(Heading::right);
    EXPECT_EQ(room.play->position(), 1);
    room.start_playing(must(PlayMode::load(home / "pack")));
    EXPECT_EQ(room.play->position(), 1);

    room.play.reset();
    room.load(first);
    room.open(room.replay_folder());
    ASSERT_TRUE(room.until([&] { return room.evidence.runs().summary.games == 2; }));
    EXPECT_EQ(room.evidence.runs().summary.won, 1);
    EXPECT_EQ(room.evidence.runs().outcomes[0].head, (Cell{2, 0}));
}

TEST(PlayModes, TheOldestRunsGoWhenTheSpaceIsUsedUp) {
    const Scratch home;
    const Recording run{.level = sized(9, 9), .ticks = 1};
    for (int i = 0; i < 6; ++i) must(keep_run(home.path(), run, 3 * replay_text(run).size()));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(home.path()), {}), 3);
}

TEST(CampaignReviews, RateEachLevelAndSaveANewOrder) {
    const Scratch home;
    home.write("pack/a.toml", level_text(shipped("campaign/meadow")));
    home.write("pack/b.toml", "[board");
    Workroom room(home);
    room.open(home / "pack");
    ASSERT_TRUE(room.until([&] { return !room.campaign.busy(); }));
    EXPECT_GT(room.campaign.entry("a.toml")->summary.win_rate(), 0.8);
    EXPECT_THAT(room.campaign.entry("b.toml")->error, testing::HasSubstr("b.toml:1"));
    must(room.campaign.move(1, 0));
    EXPECT_THAT(must(load_campaign(home / "pack")).levels, testing::ElementsAre("b.toml", "a.toml"));
}

TEST_F(Playtests, OnlyAPersonsUnaidedGamesAreRealPlaytests) {
    Session& session = room.session;
    const auto finish = [&](const std::string& name) {
        if (!session.moving()) session.toggle(room.now);
        while (session.moving()) session.advance(room.now += 0.04);
        const Recording run = session.timeline().recording();
        must(store_file(home / ("runs/" + name + ".replay"), replay_text(run)));
        session.choose_pilot({});
        session.restart({1});
        return run.player;
    };
    EXPECT_EQ(finish("plain"), "person");
    session.choose_pilot(BotChoice{BotKind::greedy});
    EXPECT_EQ(finish("bot"), "greedy");
    session.toggle(room.now);
    while (session.game().tick < 3) session.advance(room.now += 0.04);
    session.seek(1);
    EXPECT_EQ(finish("rewound"), "assisted");
    session.choose_pilot(BotChoice{BotKind::greedy});
    session.step();
    session.choose_pilot({});
    EXPECT_EQ(finish("taken over"), "assisted");
    Recording unknown = must(load_replay(home / "runs/plain.replay")).recording;
    unknown.player.clear();
    must(save_replay(home / "runs/unknown.replay", unknown));
    must(save_replay(home / "runs/20260102-030405-000006.replay", unknown));

    room.open(home / "runs");
    ASSERT_TRUE(room.until([&] { return !room.evidence.busy(); }));
    const Evidence::Runs& runs = room.evidence.runs();
    EXPECT_EQ(std::tuple(runs.summary.games, runs.not_people, runs.anonymous), std::tuple(2, 3, 1));
    room.evidence.count_anonymous = true;
    room.follow_edits();
    EXPECT_EQ(runs.summary.games, 3);
}

TEST_F(Playtests, AutoTuneOffersOnlyAKeyThatHasAnEffect) {
    EXPECT_EQ(room.tuner.variation.key, "speed.start");
    room.set("speed.tick_ms=120");
    EXPECT_EQ(room.tuner.variation.key, "speed.tick_ms");
}

}  // namespace
}  // namespace snakelab
