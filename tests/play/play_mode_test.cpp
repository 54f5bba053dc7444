#include "editor/play/play_mode.hpp"

#include <gmock/gmock.h>

#include <map>

namespace snakelab {
namespace {

/// Tells levels apart by their width.
struct MemoryRecords : RecordStore {
    Record of(const Level& level) override { return by_width[level.width()]; }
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
        play->retry();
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
    play->retry();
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

}  // namespace
}  // namespace snakelab
