#include <gmock/gmock.h>

#include "editor/files/kept_runs.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

struct Playtests : testing::Test {
    void SetUp() override { editor.load(source_path("levels/campaign/meadow.toml")); }
    bool settle() {
        return editor.until([&] {
            return !editor.difficulty.playing() && !editor.tuner.busy() &&
                   editor.recorded_games.task().empty();
        });
    }

    Scratch home;
    HeadlessEditor editor{home};
};

TEST_F(Playtests, OnlyTheLatestEditsFiguresAreShown) {
    for (int speed = 20; speed <= 50; ++speed) editor.set("speed.start=" + std::to_string(speed));
    ASSERT_TRUE(settle());
    EXPECT_TRUE(editor.difficulty.figures().outcomes ==
                must(run_batch(Rules(editor.document.level()), editor.difficulty.plan)).outcomes);
    EXPECT_TRUE(editor.until([&] { return editor.difficulty.winnable() != nullptr; }));
}

TEST(LiveFairness, FollowsTheLatestLevelWhileItIsShown) {
    ResultQueue results;
    LiveDifficulty difficulty(results);
    difficulty.plan.games = 60;
    Level level = with(sized(12, 9), {"goal.score=3"});
    for (const Cell start : {Cell{9, 7}, Cell{9, 1}}) {
        level.rivals.push_back({start, Heading::left});
        difficulty.set_level(Rules(level));
        EXPECT_TRUE(eventually([&] {
            difficulty.update(true);
            results.deliver();
            return !difficulty.fairness().stale() && difficulty.fairness().figures().games == 60;
        }));
        EXPECT_EQ(difficulty.fairness().figures().wins,
                  must(measure_fairness(Rules(level), difficulty.plan)).wins);
    }
}

TEST_F(Playtests, ABaselineIsPlayedOnTheSameSeedsByTheSameBot) {
    const Level before = editor.document.level();
    editor.difficulty.pin_baseline();
    editor.set("speed.start=45");
    editor.difficulty.plan.bot = {BotKind::novice};
    const auto expected = must(run_batch(Rules(before), editor.difficulty.plan)).outcomes;
    EXPECT_TRUE(editor.until([&] { return editor.difficulty.baseline()->outcomes == expected; }));
}

TEST_F(Playtests, TheModelsAreRatedAfterTheBatchAndAgainAfterAnEdit) {
    LiveDifficulty& difficulty = editor.difficulty;
    difficulty.plan.games = 50;
    for (const std::string speed : {"30", "45"}) {
        editor.set("speed.start=" + speed);
        ASSERT_TRUE(editor.until([&] { return difficulty.models_stale(); }));
        ASSERT_TRUE(editor.until([&] { return !difficulty.models_stale(); }));
        EXPECT_FALSE(difficulty.playing());
        EXPECT_EQ(difficulty.models()->ratings[0].value,
                  simulate(editor.document.level(), BotKind::novice, difficulty.models()->ratings[0].games)
                      .win_rate());
    }
}

TEST_F(Playtests, ADeathOpensThatVeryGame) {
    editor.set("speed.start=45");
    ASSERT_TRUE(settle());
    const Outcome death =
        *std::ranges::find(editor.difficulty.figures().outcomes, Status::lost, &Outcome::status);
    editor.recorded_games.show_death(editor.difficulty.plan.bot, death.seed);
    ASSERT_TRUE(settle());
    EXPECT_TRUE(outcome_of(editor.session.game()) == death);
}

TEST_F(Playtests, AutoTuneIsOneUndoStepAndNoneIfCancelled) {
    editor.difficulty.plan.games = 400;
    editor.tuner.variation.range.max = 60;
    editor.tuner.tune(editor.document, editor.difficulty.plan);
    editor.tuner.cancel();
    ASSERT_TRUE(settle());
    EXPECT_FALSE(editor.document.can_undo());
    editor.tuner.tune(editor.document, editor.difficulty.plan);
    ASSERT_TRUE(settle());
    EXPECT_EQ(editor.document.position(), 1) << editor.tuner.report();
    EXPECT_NEAR(simulate(editor.document.level(), BotKind::regular, 500).win_rate(), 0.6, 0.08);
}

TEST_F(Playtests, TuningTheBoardsSizePlaysWhatAResizeWouldGiveAndLosesNothing) {
    const Level whole = drawn("..@.......#.. ............. ..........#.. .............",
                              "[[item]]\nname = 'exit'\nscore = 1\nat = [[7, 1]]\n[goal]\nscore = 1");
    editor.document.edit("Draw", [&](Draft& draft) { draft = {whole}; });
    const auto set_width = [&](int width) {
        editor.document.edit("Resize", [&](Draft& draft) { resize(draft, {width, 4}); });
    };
    set_width(6);
    editor.difficulty.plan = {.bot = {BotKind::careful}, .games = 20};
    editor.tuner.variation = {"board.width", {12, 13}};
    editor.tuner.sweep(editor.document.draft(), editor.difficulty.plan);
    ASSERT_TRUE(editor.until([&] { return !editor.tuner.busy(); }));
    ASSERT_EQ(editor.tuner.probes().size(), 2) << editor.tuner.report();
    EXPECT_EQ(editor.tuner.probes().back().summary.won, 20);

    editor.tuner.variation.range = {7, 9};
    editor.tuner.target = 0.99;
    editor.tuner.tune(editor.document, editor.difficulty.plan);
    ASSERT_TRUE(editor.until([&] { return !editor.tuner.busy(); }));
    EXPECT_EQ(editor.document.level().width(), 8) << editor.tuner.report();
    set_width(13);
    EXPECT_TRUE(editor.document.level() == whole);
}

TEST_F(Playtests, TheGhostFollowsAStrokeWhileItIsDrawn) {
    for (int i = 0; i < 5; ++i) editor.session.step();
    must(editor.toolbox.press(editor.document, {7, 8}, false));
    EXPECT_TRUE(editor.until([&] { return editor.ghost.ghost() && editor.ghost.ghost()->parts_at == 3; }));
    editor.toolbox.cancel(editor.document);
    EXPECT_TRUE(editor.until([&] { return !editor.ghost.ghost(); }));
}

TEST_F(Playtests, AGeneratorsPreviewCanBeCancelledOrKept) {
    const Level before = editor.document.level();
    for (const bool keep : {false, true}) {
        editor.generation.begin(editor.document);
        ASSERT_TRUE(editor.until([&] { return editor.document.level() != before; }));
        keep ? editor.generation.apply(editor.document) : editor.generation.cancel(editor.document);
        EXPECT_EQ(editor.document.position(), keep ? 1 : 0);
        EXPECT_EQ(editor.document.level() == before, !keep);
    }
}

TEST_F(Playtests, AReplayIsSavedAndOpensWithItsLevel) {
    editor.session.step();
    editor.set("speed.start=33");
    editor.session.step();
    editor.recorded_games.ask_save();
    editor.prompts.choose(home / "run");
    ASSERT_TRUE(settle());
    HeadlessEditor other(home);
    other.load(home / "run.replay");
    EXPECT_TRUE(other.session.timeline().recording() == editor.session.timeline().recording());
    EXPECT_EQ(other.document.level(), editor.document.level());
}

TEST(PlayModes, KeepProgressAndBringTheRunsBackAsPlaytests) {
    const Scratch home;
    const Level level =
        with(drawn("..@... ......", "[[item]]\nname = 'x'\nat = [[4, 0]]\ngrow = 1\n[goal]\neaten = 1"),
             {"speed.tick_ms=10"});
    const std::string first = home.write("pack/1.toml", level_text(level));
    home.write("pack/2.toml", level_text(with(level, {"name=Two", "board.width=7"})));
    HeadlessEditor editor(home);
    const auto play = [&](Heading key) {
        editor.play->press(key, editor.now, false, 1);
        while (editor.play->moving()) editor.update(editor.now += 0.01);
        editor.play->confirm(editor.now);
    };
    editor.start_playing(must(load_playlist(home / "pack")).playlist);
    editor.play->confirm(0);
    play(Heading::up);
    EXPECT_EQ(editor.play->position(), 0);
    play(Heading::right);
    EXPECT_EQ(editor.play->position(), 1);
    editor.start_playing(must(load_playlist(home / "pack")).playlist);
    EXPECT_EQ(editor.play->position(), 1);

    editor.play.reset();
    editor.load(first);
    editor.open(editor.replay_folder());
    ASSERT_TRUE(editor.until([&] { return editor.player_runs.runs().summary.games == 2; }));
    EXPECT_EQ(editor.player_runs.runs().summary.won, 1);
    EXPECT_EQ(editor.player_runs.runs().outcomes[0].head, (Cell{2, 0}));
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
    HeadlessEditor editor(home);
    editor.open(home / "pack");
    ASSERT_TRUE(editor.until([&] { return !editor.campaign.busy(); }));
    EXPECT_GT(editor.campaign.entry("a.toml")->summary.win_rate(), 0.8);
    EXPECT_THAT(editor.campaign.entry("b.toml")->error, testing::HasSubstr("b.toml:1"));
    ASSERT_TRUE(editor.until([&] { return !editor.campaign.busy(); }));
    const auto ratings = must(editor.campaign.entry("a.toml")->models.value()).ratings;
    EXPECT_LT(ratings[0].value, ratings[2].value);
    must(editor.campaign.move(1, 0));
    EXPECT_THAT(must(load_campaign(home / "pack")).levels, testing::ElementsAre("b.toml", "a.toml"));
}

TEST_F(Playtests, OnlyAPersonsUnaidedGamesAreRealPlaytests) {
    Session& session = editor.session;
    const auto finish = [&](const std::string& name) {
        if (!session.moving()) session.toggle(editor.now);
        while (session.moving()) session.advance(editor.now += 0.04);
        const Recording run = session.timeline().recording();
        must(store_file(home / ("runs/" + name + ".replay"), replay_text(run)));
        session.choose_pilot({});
        session.restart({1});
        return run.player;
    };
    EXPECT_EQ(finish("plain"), "person");
    session.choose_pilot(BotChoice{BotKind::greedy});
    EXPECT_EQ(finish("bot"), "greedy");
    session.toggle(editor.now);
    while (session.game().tick < 3) session.advance(editor.now += 0.04);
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

    editor.open(home / "runs");
    ASSERT_TRUE(editor.until([&] { return !editor.player_runs.busy(); }));
    const PlayerRuns::Runs& runs = editor.player_runs.runs();
    EXPECT_EQ(std::tuple(runs.summary.games, runs.not_people, runs.anonymous), std::tuple(2, 3, 1));
    editor.player_runs.set_counting({.anonymous = true});
    EXPECT_EQ(runs.summary.games, 3);
}

TEST_F(Playtests, AutoTuneOffersOnlyAKeyThatHasAnEffect) {
    EXPECT_EQ(editor.tuner.variation.setting, "speed.start");
    editor.set("speed.tick_ms=120");
    EXPECT_EQ(editor.tuner.variation.setting, "speed.tick_ms");
}

}  // namespace
}  // namespace snakelab
