#include <gmock/gmock.h>

#include "editor/play/play_mode.hpp"

namespace snakelab {
namespace {

constexpr Device by_arrows{Device::Kind::arrows};
constexpr Device by_letters{Device::Kind::letters};

/// The player is on [2, 1], and rivals are below it on every second row. All face right.
Level lanes_for(std::initializer_list<std::string> players) {
    Level level{.map = Map(12, 10),
                .start = Cell{2, 1},
                .tick_ms = "100",
                .items = {{.name = "x", .grow = "1", .score = "1"}}};
    for (int y = 3; const std::string& player : players) {
        level.rivals.push_back({.start = {2, y}, .player = player});
        y += 2;
    }
    return level;
}

struct RivalPlay : testing::Test, RecordStore {
    Record of(const Level&) override { return record; }
    bool was_won(const CampaignLevel&) override { return false; }
    Result<> mark_won(const CampaignLevel&) override { return {}; }
    Result<> merge(const Level&, const Record& other) override {
        record = best_of(record, other);
        return {};
    }
    void open(std::vector<Playlist::Entry> entries) {
        const auto keep = [this](const Recording& run) -> Result<> {
            runs.push_back(run);
            return {};
        };
        play.emplace(Playlist{.entries = std::move(entries)},
                     PlayServices{*this, [] { return 1; }, keep, "memory"});
    }
    void open(const Level& level) { open({Playlist::Entry{.level = level}}); }
    void press(Device device, Heading key) { play->press(key, now, false, 1, device); }
    void run_to(Tick tick) {
        while (play->moving() && game().tick < tick) play->advance(now += 0.01);
    }
    const Game& game() const { return play->view().game; }
    Cell head(int snake) const { return game().head_of(game().snakes[snake]); }

    Record record;
    std::vector<Recording> runs;
    double now = 0;
    std::optional<PlayMode> play;
};

TEST(Devices, GamepadsGoInOrderButFirstToThoseWithoutKeys) {
    const Level two = lanes_for({"regular", "human"});
    const Level three = lanes_for({"human", "human"});
    const auto all = [](const Level& level, int gamepads) {
        return std::tuple(devices_of(0, level, gamepads, "WASD"), devices_of(1, level, gamepads, "WASD"),
                          devices_of(2, level, gamepads, "WASD"));
    };
    EXPECT_EQ(all(two, 1), std::tuple("Arrows or gamepad 1", "", "WASD"));
    EXPECT_EQ(all(two, 3), std::tuple("Arrows or gamepad 1", "", "WASD or gamepad 2"));
    EXPECT_EQ(all(three, 0), std::tuple("Arrows", "WASD", ""));
    EXPECT_EQ(all(three, 1), std::tuple("Arrows", "WASD", "Gamepad 1"));
    EXPECT_EQ(all(three, 3), std::tuple("Arrows or gamepad 1", "WASD or gamepad 2", "Gamepad 3"));
    for (const Device device : {by_arrows, by_letters, Device{Device::Kind::gamepad, 2}})
        EXPECT_EQ(snake_of(device, lanes_for({"regular"}), 3, 0), 0);
}

TEST_F(RivalPlay, TwoPeopleSteerInOneTickAndNeitherCrowdsOutTheOther) {
    open(lanes_for({"human"}));
    for (int i = 0; i < 40; ++i) press(by_arrows, Heading::up);
    press(by_letters, Heading::down);
    run_to(1);
    EXPECT_EQ(std::tuple(head(0), head(1)), std::tuple(Cell{2, 0}, Cell{2, 4}));
    run_to(2);
    EXPECT_EQ(play->view().message, "Player 1 hit the wall");
    press(Device{}, Heading::right);
    run_to(3);
    EXPECT_EQ(head(1), (Cell{3, 5}));
}

TEST_F(RivalPlay, AGamepadThatComesOrGoesPausesTwoPeople) {
    open(lanes_for({"human"}));
    play->set_gamepads(2);
    press({Device::Kind::gamepad, 1}, Heading::down);
    run_to(1);
    EXPECT_EQ(head(1), (Cell{2, 4}));
    play->set_gamepads(1);
    EXPECT_EQ(play->view().state, PlayState::paused);
}

TEST_F(RivalPlay, TheSecondPersonsWinLeadsOnInACampaignAndSetsNoBest) {
    Level level = lanes_for({"human"});
    level.items[0].at = {{4, 3}};
    level.goal_score = 1;
    open({{.level = level}, {.level = level}});
    play->confirm(now);
    press(by_arrows, Heading::right);
    run_to(100);
    EXPECT_EQ(play->view().message, "Player 2 wins. Player 2 reached the goal.");
    EXPECT_EQ(record, Record{.won = true});
    EXPECT_FALSE(play->is_new_best());
    play->confirm(now);
    EXPECT_EQ(play->position(), 1);
}

TEST_F(RivalPlay, UnderStepOnKeyEitherPersonMakesATickButADeadOneNone) {
    Level level = lanes_for({"human"});
    level.step_on_key = true;
    open(level);
    press(by_letters, Heading::down);
    press(by_arrows, Heading::up);
    press(by_letters, Heading::down);
    ASSERT_EQ(game().tick, 3);
    ASSERT_FALSE(game().player().alive());
    press(by_arrows, Heading::right);
    EXPECT_EQ(game().tick, 3);
}

TEST_F(RivalPlay, InATurnBasedLevelTheSecondPersonChoosesAndTheFirstMoves) {
    Level level = lanes_for({"human"});
    level.turn_based = true;
    open(level);
    press(by_letters, Heading::up);
    press(by_letters, Heading::down);
    press(by_arrows, Heading::left);
    EXPECT_EQ(game().tick, 0);
    press(by_arrows, Heading::right);
    EXPECT_EQ(std::tuple(head(0), head(1)), std::tuple(Cell{3, 1}, Cell{2, 4}));
}

TEST_F(RivalPlay, ABotFetchesItsFoodHoweverTheTicksAreMadeAndItsKeysAreRecorded) {
    for (const auto& [on_key, turn_based] : {std::pair{false, false}, {true, false}, {false, true}}) {
        Level level = lanes_for({"greedy"});
        level.items[0].at = {{3, 7}};
        level.step_on_key = on_key;
        level.turn_based = turn_based;
        open(level);
        for (int tick = 1; tick <= 5; ++tick) {
            press(by_letters, Heading::right);
            run_to(tick);
            if (!turn_based || tick != 3) continue;
            play->undo();
            play->undo();
            for (int again = 0; again < 2; ++again) press(by_arrows, Heading::right);
        }
        EXPECT_EQ(play->view().message, "Rival 1 ate x") << on_key << turn_based;
        const Game played = game();
        play.reset();
        EXPECT_TRUE(Timeline(runs.back()).game() == played);
    }
}

}  // namespace
}  // namespace snakelab
