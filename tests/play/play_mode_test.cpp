#include "editor/play/play_mode.hpp"

#include <gmock/gmock.h>

#include <map>

namespace snakelab {
namespace {

/// Tells levels apart by their width.
struct MemoryRecords : RecordStore {
    Record of(const Level& level) override { return by_width[level.width()]; }
    bool was_won(const CampaignLevel&) override { return false; }
    Result<> mark_won(const CampaignLevel&) override { return {}; }
    Result<> merge(const Level& level, const Record& record) override {
        if (full) return fail(Error{.cause = "the storage is full"});
        by_width[level.width()] = best_of(of(level), record);
        return {};
    }

    std::map<int, Record> by_width;
    bool full = false;
};

/// Two rows, of which the first is `..@.xx`, with floor up to `width`. Eating both wins.
Playlist::Entry corridor(int width) {
    return {.title = "Corridor",
            .level = {.map = Map(width, 2),
                      .start = Cell{2, 0},
                      .tick_ms = "100",
                      .items = {{.name = "x", .at = {{4, 0}, {5, 0}}, .grow = "1", .score = "1"}},
                      .goal_eaten = 2}};
}

struct Campaigns : testing::Test {
    void SetUp() override { open(); }
    void open() {
        const auto keep = [this](const Recording& run) -> Result<> {
            runs.push_back(run);
            return {};
        };
        play.emplace(Playlist{.entries = {corridor(7), corridor(8)}},
                     PlayServices{records, [this] { return ++seeds; }, keep, "memory"});
    }
    void press(Heading key) { play->press(key, now, false, 2); }
    void run_to(Tick tick) {
        while (play->moving() && play->view().game.tick < tick) play->advance(now += 0.01);
    }
    void win() {
        press(Heading::right);
        run_to(100);
    }
    void lose_with(int points) {
        press(Heading::right);
        run_to(1 + points);
        press(Heading::up);
        run_to(100);
    }

    MemoryRecords records;
    std::vector<Recording> runs;
    std::uint64_t seeds = 0;
    double now = 0;
    std::optional<PlayMode> play;
};

TEST_F(Campaigns, ARunKeepsWhenEachKeyFellBetweenFramesAndPlaysAsWithout) {
    play->confirm(now);
    press(Heading::right);
    play->advance(0.04);
    play->advance(0.08);
    play->advance(0.12);
    play->press(Heading::down, 0.127, false, 1);
    play->advance(0.16);
    play->advance(0.195);
    // After its tick was due, but before the frame that plays it.
    play->press(Heading::right, 0.205, false, 1);
    play->advance(0.21);
    // It waited in the queue, and is older than the last frame.
    play->press(Heading::down, 0.208, false, 1);
    now = 0.21;
    run_to(100);
    ASSERT_EQ(runs.size(), 1);
    EXPECT_THAT(runs[0].presses, testing::ElementsAre(Press{Heading::right, 0}, Press{Heading::down, 27},
                                                      Press{Heading::right, 100}, Press{Heading::down, 10}));
    EXPECT_THAT(runs[0].press_ticks, testing::ElementsAre(1, 2, 2, 3));
    EXPECT_EQ(runs[0].player, person);
    EXPECT_EQ(play->view().game.time_ms, 100 * runs[0].ticks);
}

TEST_F(Campaigns, AWinLeadsOnAndALossTriesAgain) {
    ASSERT_TRUE(play->picking());
    play->confirm(now);
    lose_with(0);
    EXPECT_EQ(play->view().message, "Hit the wall");
    play->confirm(now);
    EXPECT_EQ(std::tuple(play->position(), play->view().state), std::tuple(0, PlayState::waiting));
    win();
    play->confirm(now);
    EXPECT_EQ(std::tuple(play->position(), play->view().rules.level().width()), std::tuple(1, 8));
    win();
    play->confirm(now);
    EXPECT_TRUE(play->picking());
    EXPECT_THAT(play->records(), testing::ElementsAre(Record{2, true}, Record{2, true}));

    ASSERT_EQ(runs.size(), 3U);
    EXPECT_NE(runs[0].opening.seed, runs[1].opening.seed);
    EXPECT_EQ(runs[2].player, person);
    EXPECT_TRUE(Timeline(runs[2]).game().status == Status::won);
}

TEST_F(Campaigns, OpenOnTheFirstLevelThatIsNotWon) {
    play->confirm(now);
    win();
    open();
    EXPECT_EQ(std::tuple(play->picking(), play->position()), std::tuple(true, 1));
}

TEST_F(Campaigns, ANewBestBeatsBothZeroAndTheRecord) {
    const auto is_new_best = [&](int points) {
        play->retry(now);
        lose_with(points);
        return play->is_new_best();
    };
    EXPECT_FALSE(is_new_best(0));
    EXPECT_TRUE(is_new_best(1));
    EXPECT_FALSE(is_new_best(1));
    EXPECT_FALSE(is_new_best(0));
    EXPECT_EQ(play->records()[0], (Record{1, false}));
}

TEST_F(Campaigns, AGameThatIsLeftIsKeptOnceAndOnlyIfItBegan) {
    play->confirm(now);
    play->retry(now);
    press(Heading::right);
    run_to(2);
    play->show_picker();
    press(Heading::right);
    play->confirm(now);
    EXPECT_THAT(play->records(), testing::ElementsAre(Record{1, false}, Record{}));
    play.reset();
    EXPECT_EQ(runs.size(), 1U);
}

TEST_F(Campaigns, AKeyResumesAPausedGameAndTheBreakDoesNotCount) {
    play->confirm(now);
    press(Heading::right);
    run_to(1);
    play->pause();
    play->advance(now += 60);
    press(Heading::down);
    play->advance(now += 0.05);
    EXPECT_EQ(play->view().game.tick, 1);
    EXPECT_NEAR(play->view().motion, 1, 1e-9);
    run_to(2);
    EXPECT_TRUE(play->view().game.player_head() == (Cell{3, 1}));
}

TEST_F(Campaigns, PlayOnWhenTheStorageIsFull) {
    records.full = true;
    play->confirm(now);
    win();
    EXPECT_THAT(play->storage_error(), testing::HasSubstr("the storage is full"));
    play->confirm(now);
    EXPECT_EQ(play->position(), 1);
}

/// `..@.k.D.E` over a row of floor with a mine under the head's right. The key opens the door.
Level door_puzzle() {
    Level level{.map = Map(9, 2),
                .tile_kinds = {{.name = "door", .letter = "D", .solid = "got(key) == 0"},
                               {.name = "exit", .letter = "E"}},
                .start = Cell{2, 0},
                .length = 2,
                .turn_based = true,
                .items = {{.name = "key", .at = {{4, 0}}}, {.name = "mine", .at = {{2, 1}}, .fatal = true}},
                .goal_when = "on(exit) > 0",
                .par = 6};
    level.map.edit([](Tiles& tiles) {
        tiles[{6, 0}] = tiles[{6, 1}] = tile_of_kind(0);
        tiles[{8, 0}] = tile_of_kind(1);
    });
    return level;
}

struct TurnBasedPlay : Campaigns {
    void SetUp() override { open_level(door_puzzle()); }
    void open_level(const Level& level) {
        const auto keep = [this](const Recording& run) -> Result<> {
            runs.push_back(run);
            return {};
        };
        play.emplace(Playlist{.entries = {{.level = level}}},
                     PlayServices{records, [this] { return ++seeds; }, keep, "memory"});
    }
    void keys(std::string_view letters) {
        for (const char letter : letters) press(all_headings[std::string_view("URDL").find(letter)]);
    }
    void wait(double seconds) {
        for (const double end = now + seconds; now < end;) play->advance(now += 0.01);
    }
    Tick moves() const { return play->view().game.tick; }
};

TEST_F(TurnBasedPlay, OnlyAKeyMakesATickAndTheMoveSlidesQuickly) {
    keys("R");
    EXPECT_TRUE(play->animating());
    EXPECT_EQ(play->view().motion, 0);
    wait(0.1);
    EXPECT_FALSE(play->animating());
    play->pause();
    EXPECT_EQ(play->view().state, PlayState::paused);
    play->confirm(now);
    wait(5);
    EXPECT_EQ(moves(), 1);
    EXPECT_EQ(play->view().state, PlayState::your_move);
}

TEST_F(TurnBasedPlay, AHeldKeyRepeatsSlowlyAndStartsNoGame) {
    play->press(Heading::right, now, true, 1);
    EXPECT_EQ(moves(), 0);
    keys("R");
    for (int repeat = 0; repeat < 10; ++repeat) play->press(Heading::right, now += 0.033, true, 1);
    EXPECT_EQ(moves(), 3);
}

TEST_F(TurnBasedPlay, ARefusedMoveSaysWhyAndIsNotRecorded) {
    keys("U");
    EXPECT_EQ(play->view().message, "The wall is in the way");
    keys("L");
    EXPECT_EQ(play->view().message, "The snake cannot reverse");
    keys("RDRRR");
    EXPECT_EQ(play->view().message, "The door is solid until you have the key");
    play->retry(now);
    EXPECT_EQ(play->view().state, PlayState::your_move);
    EXPECT_EQ(play->view().game.seed, 1);
    ASSERT_EQ(runs.size(), 1);
    EXPECT_EQ(runs[0].ticks, 4);
    EXPECT_EQ(runs[0].presses.size(), 4);
}

TEST_F(TurnBasedPlay, UndoTakesBackEvenALossAndTheWinStillCounts) {
    const Game start = play->view().game;
    EXPECT_FALSE(play->can_undo());
    keys("D");
    ASSERT_EQ(play->view().state, PlayState::over);
    play->undo();
    EXPECT_TRUE(play->view().game == start);
    keys("RR");
    EXPECT_EQ(play->view().message, "Ate key · The door opened");
    keys("RRRR");
    EXPECT_EQ(play->records()[0], (Record{0, true, 6}));
    ASSERT_EQ(runs.size(), 1);
    EXPECT_EQ(runs.back().player, person);
    EXPECT_EQ(runs.back().ticks, 6);
}

TEST_F(TurnBasedPlay, TheBestIsTheWinWithTheFewestMoves) {
    for (const auto& [route, best, is_new] :
         {std::tuple{"RRDRRRRU", 8, true}, {"RRRRRR", 6, true}, {"RRDRRRRU", 6, false}, {"D", 6, false}}) {
        keys(route);
        EXPECT_EQ(play->records()[0].fewest_moves, best) << route;
        EXPECT_EQ(play->is_new_best(), is_new) << route;
        play->retry(now);
    }
    EXPECT_EQ(moves_against_par(8, 6), "8 moves, 2 over par");
    EXPECT_EQ(moves_against_par(6, 6), "6 moves, on par");
    EXPECT_EQ(moves_against_par(1, 6), "1 move, 5 under par");
}

TEST_F(TurnBasedPlay, ADeadEndSaysSo) {
    Level level = door_puzzle();
    level.map.edit([](Tiles& tiles) { tiles[{4, 0}] = tiles[{3, 1}] = Tile::block; });
    open_level(level);
    keys("R");
    EXPECT_EQ(play->view().message, "No move is left");
}

TEST_F(TurnBasedPlay, TheObjectiveTakesInWhatOpensTheExitAndCountsIt) {
    Level level = door_puzzle();
    level.tile_kinds[1].solid = "left(key) > 0";
    level.lose_when = "moves >= 3";
    open_level(level);
    const Objective& objective = play->objective();
    EXPECT_EQ(objective.task(), "Get the key, then reach the exit");
    EXPECT_EQ(objective.warning(), "You lose when you have made 3 moves");
    EXPECT_THAT(objective.progress(play->view().game),
                testing::ElementsAre(testing::FieldsAre("Keys left", "1", false)));
    keys("RRR");
    EXPECT_THAT(objective.progress(play->view().game),
                testing::ElementsAre(testing::FieldsAre("Keys left", "0", true)));
    EXPECT_EQ(play->view().message, "You have made 3 moves");
}

}  // namespace
}  // namespace snakelab
