#include <gmock/gmock.h>

#include "engine/formats/level_file.hpp"
#include "engine/generate/mechanics.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

/// The sample lies from [1, 1] on, and the snake comes at it from the left with "U,R".
Match with_sample(Mechanic mechanic, const std::string& toml = {}) {
    const Level level = drawn(".......... .......... .......... @......... ..........",
                              "[snake]\nlength = 1\n[speed]\ntick_ms = 500\n" + toml + std::string(no_food));
    const AddedMechanic added = must(add_mechanic(level, mechanic));
    EXPECT_EQ(added.sample.value().corner(), (Cell{1, 1}));
    Match match(added.level);
    match.keys("U,U");
    return match;
}

TEST(ReadyMade, DoorsOpenAsTheirHelpSays) {
    for (const Mechanic mechanic : {Mechanic::key_and_door, Mechanic::floor_switch}) {
        EXPECT_TRUE(with_sample(mechanic).keys("R,R,R,R,R").game.playing());
        EXPECT_EQ(with_sample(mechanic).keys("U,R,R,R,R,D").game.cause, Cause::block);
    }
    EXPECT_TRUE(with_sample(Mechanic::plate_and_box).keys("R,R,U,R,R,R,R,R,R,D").game.playing());
    EXPECT_EQ(with_sample(Mechanic::plate_and_box).keys("U,R,R,R,R,R,R,R,R,D").game.cause, Cause::block);
    EXPECT_EQ(with_sample(Mechanic::timed_gate).keys("R").game.cause, Cause::block);
    EXPECT_TRUE(with_sample(Mechanic::timed_gate).keys("U,R,R,R,D").game.playing());
    Match gate = with_sample(Mechanic::length_gate);
    EXPECT_EQ(Match(gate).keys("R").game.cause, Cause::block);
    gate.edit(with(gate.rules.level(), {"params.gate_length=1"}));
    EXPECT_TRUE(gate.keys("R").game.playing());
}

TEST(ReadyMade, FloorsActAsTheirHelpSays) {
    EXPECT_TRUE(with_sample(Mechanic::one_way_gate).keys("R").game.playing());
    EXPECT_EQ(with_sample(Mechanic::one_way_gate).keys("U,R,D").game.cause, Cause::block);
    EXPECT_EQ(with_sample(Mechanic::arrow).keys("U,R,D,D").game.player_head(), (Cell{2, 1}));
    EXPECT_EQ(with_sample(Mechanic::ice).keys("R,U,U").game.player_head(), (Cell{3, 1}));
    EXPECT_EQ(with_sample(Mechanic::mud).keys("R").game.tick_ms, 1000);
    EXPECT_EQ(with_sample(Mechanic::boost).keys("R").game.tick_ms, 250);
    EXPECT_EQ(with_sample(Mechanic::crumbling_floor).keys("R,U,R,D,L").game.cause, Cause::block);
}

TEST(ReadyMade, ItemsActAsTheirHelpSays) {
    EXPECT_EQ(with_sample(Mechanic::patrol).keys("R,R,R,R,R").game.cause, Cause::item);
    EXPECT_EQ(with_sample(Mechanic::moving_food).keys("R,R,R,R,R").game.player().eaten, 1);
    Match slow = with_sample(Mechanic::slow);
    EXPECT_EQ(slow.keys("R").game.tick_ms, 1000);
    EXPECT_EQ(slow.ticks(5).game.tick_ms, 500);
    EXPECT_TRUE(with_sample(Mechanic::ghost).game.self_collision);
    EXPECT_FALSE(with_sample(Mechanic::ghost).keys("R").game.self_collision);
}

TEST(ReadyMade, AnExitWinsOnceTheOldGoalIsMet) {
    EXPECT_EQ(with_sample(Mechanic::exit).keys("R").game.cause, Cause::goal);
    const std::string goal = "[goal]\nsurvive_ms = 1500\n";
    EXPECT_EQ(with_sample(Mechanic::exit, goal).keys("R").game.cause, Cause::block);
    EXPECT_TRUE(with_sample(Mechanic::exit, goal).keys("U,R").game.playing());
    EXPECT_EQ(with_sample(Mechanic::exit, goal).keys("U,R,D").game.cause, Cause::goal);
}

TEST(ReadyMade, ASecondOneSharesOnlyKindsThatWouldBeNoDifferent) {
    const auto kinds_after_two = [](Mechanic mechanic) {
        return must(add_mechanic(must(add_mechanic(sized(30, 20), mechanic)).level, mechanic))
            .level.tile_kinds.size();
    };
    EXPECT_EQ(kinds_after_two(Mechanic::arrow), 4U);
    EXPECT_EQ(kinds_after_two(Mechanic::exit), 1U);
    EXPECT_EQ(kinds_after_two(Mechanic::key_and_door), 2U);
}

TEST(ReadyMade, AllFitAnyLevelAndCoverNothing) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const Level before = random_level_of_any_sort(random, 2, 30);
        Level level = before;
        for (const MechanicRow& row : mechanic_table) level = must(add_mechanic(level, row.mechanic)).level;
        EXPECT_TRUE(must(parse_level(level_text(level))).level == level) << seed;
        for_each_cell(before.map.bounds(), [&](Cell cell) {
            EXPECT_TRUE(before.map[cell] < Tile::block || before.map[cell] == level.map[cell]) << seed;
        });
    }
}

TEST(ReadyMade, OneTooManyIsRefused) {
    Result<AddedMechanic> added = AddedMechanic{sized(9, 9)};
    for (int count = 0; count <= max_tile_kinds; ++count)
        added = add_mechanic(added.value().level, Mechanic::timed_gate);
    EXPECT_THAT(error_of(added), testing::HasSubstr("at most 32 tile kinds"));
}

}  // namespace
}  // namespace snakelab
