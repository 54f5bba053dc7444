#include <gmock/gmock.h>

#include <set>

#include "engine/game/narrate.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

/// A snake that runs along its row for ever, out of reach of the items below.
Level lane(const std::string& item) {
    return drawn(",,@,,,,, ........ ........ ........", "walls = 'wrap'\n[[item]]\nname = 'x'\n" + item);
}

TEST(Growth, StartsOnTheEatingTickAndGoesOnOneATick) {
    Match match(lane("grow = 3"));
    match.feed("x");
    EXPECT_EQ(match.game.player().length(), 4);
    EXPECT_EQ(match.ticks(1).game.player().length(), 5);
    EXPECT_EQ(match.ticks(5).game.player().length(), 6);
}

TEST(Growth, BelowZeroShrinksDownToOneAndIsNotEating) {
    Match match(lane("grow = -9"));
    match.feed("x");
    EXPECT_EQ(match.game.player().length(), 1);
    EXPECT_EQ(match.game.player().eaten, 0);
}

TEST(Pickups, FormulasSeeTheValuesFromBefore) {
    Match match(lane("grow = 1\nscore = 'length * 10 + eaten + 0.9'\nspeed = 'speed + score + 5'"));
    match.feed("x");
    EXPECT_EQ(match.game.player().score, 30);
    EXPECT_EQ(match.game.speed, 15);
    EXPECT_EQ(match.game.tick_ms, 200);
}

TEST(Pickups, AFatalOneLoses) {
    Match match(lane("fatal = true"));
    match.feed("x");
    EXPECT_EQ(describe_ending(match.rules.level(), match.game), "Touched x");
}

TEST(Pickups, ABadTickLengthKeepsTheLastGoodOneAndIsReported) {
    Match match(lane("speed = 0"));
    match.feed("x");
    EXPECT_EQ(match.game.tick_ms, 300);
    EXPECT_THAT(message_for(match.rules.level(), match.events), testing::HasSubstr("last good value"));
    EXPECT_EQ(Match(with(lane(""), {"speed.tick_ms=length * 99999"})).game.tick_ms, max_tick_ms);
}

TEST(Spawns, KeepIsHeldDownByMaxAndTotal) {
    EXPECT_EQ(Match(lane("keep = 5")).count("x"), 5);
    EXPECT_EQ(Match(lane("keep = 5\nmax = 2")).count("x"), 2);
    Match match(lane("keep = 2\ntotal = 3\nlifetime_ms = 600"));
    EXPECT_EQ(match.ticks(1).count("x"), 2);
    EXPECT_EQ(match.ticks(1).count("x"), 1);
    EXPECT_EQ(match.ticks(2).count("x"), 0);
}

TEST(Spawns, ArrivalsFollowTheirRateInGameTime) {
    for (const char* tick : {"speed.tick_ms=100", "speed.tick_ms=1000"}) {
        Match match(with(lane("per_minute = 30\nlifetime_ms = 1"), {tick}));
        while (match.game.time_ms < Milliseconds{100} * 60'000) match.ticks(1);
        EXPECT_NEAR(match.game.supplies[0].spawned, 3000, 200) << tick;
    }
}

TEST(Spawns, AQuotaOrdersOneATickAndEachComesAfterItsDelay) {
    Match match(lane("quota = 2\ndelay_ms = [900, 900]"));
    EXPECT_EQ(match.ticks(3).count("x"), 0);
    EXPECT_EQ(match.ticks(1).count("x"), 1);
    EXPECT_EQ(match.ticks(50).count("x"), 2);
}

TEST(Spawns, PlacedOnesComeAtOnceOrInOrder) {
    EXPECT_EQ(Match(lane("at = [[4, 0], [3, 0]]")).count("x"), 2);
    Match match(lane("at = [[4, 0], [6, 0]]\nin_order = true"));
    EXPECT_THAT(match.picture(), testing::StartsWith("ooH.x... "));
    EXPECT_THAT(match.ticks(2).picture(), testing::StartsWith("..ooH.x. "));
    EXPECT_EQ(match.ticks(20).count("x"), 0);
}

TEST(Spawns, CoverTheRegionEvenlyAndNothingElse) {
    const Level level = drawn("..@,#. ..,.#. ....#.", "[[item]]\nname = 'x'\nkeep = 1\narea = [1, 0, 5, 2]");
    std::map<Cell, int> counts;
    for (int seed = 0; seed < 2000; ++seed) {
        const Game game = Match(level, seed).game;
        ++counts[game.indexer.cell(game.items[0].cell)];
    }
    EXPECT_THAT(counts, testing::UnorderedElementsAre(testing::Key(Cell{1, 1}), testing::Key(Cell{3, 1}),
                                                      testing::Key(Cell{1, 2}), testing::Key(Cell{2, 2}),
                                                      testing::Key(Cell{3, 2})));
    for (const auto& [cell, count] : counts) EXPECT_NEAR(count, 400, 70);
}

TEST(Spawns, OneWithNoRoomWaitsForACell) {
    Match match(lane("keep = 1\narea = [2, 0, 2, 0]"));
    EXPECT_EQ(match.ticks(2).count("x"), 0);
    EXPECT_EQ(match.ticks(1).count("x"), 1);
}

TEST(Spawns, AnUnrelatedBlockOrKindMovesNoFood) {
    const Level level = sized(20, 20);
    for (int seed = 1; seed <= 30; ++seed) {
        const Game plain = Match(level, seed).game;
        Level changed = level;
        changed.items.insert(changed.items.begin(), {.name = "other", .per_minute = "9"});
        changed.map.edit([&](Tiles& tiles) {
            tiles[{19, plain.indexer.cell(plain.items[0].cell).y == 0 ? 19 : 0}] = Tile::block;
        });
        EXPECT_EQ(Match(changed, seed).game.items[0].cell, plain.items[0].cell);
    }
}

TEST(DroppedBlocks, NeverSplitTheRegionOrLandAheadOfTheHead) {
    for (int seed = 1; seed <= 40; ++seed) {
        Level level =
            drawn("........ ..@..... ........ ........ ........", "[[item]]\nname = 'x'\ndrop_blocks = 100");
        Match match(level, seed);
        match.feed("x");
        ASSERT_GT(match.game.dropped_blocks.size(), 5U);
        EXPECT_FALSE(match.game.blocked(match.game.indexer.index({4, 1})));
        level.map.edit([&](Tiles& tiles) {
            for (const Index cell : match.game.dropped_blocks)
                tiles[match.game.indexer.cell(cell)] = Tile::block;
        });
        const Board board(level);
        EXPECT_EQ(board.zones().size(board.home()) + std::ssize(match.game.dropped_blocks), 40);
    }
}

TEST(LiveEdits, ABlockUnderTheSnakeTakesHoldWhenTheBodyHasLeft) {
    Match match(drawn("..@.... .......", no_food));
    match.edit(drawn(".#@.... .......", no_food));
    EXPECT_EQ(match.ticks(1).picture(), ".ooH... .......");
    EXPECT_EQ(match.ticks(1).picture(), ".#ooH.. .......");
}

TEST(LiveEdits, ACoveredItemSpawnsAgainAndCostsNoSupply) {
    Level level = lane("keep = 1\ntotal = 1");
    Match match(level);
    const Cell was = match.game.indexer.cell(match.game.items[0].cell);
    level.map.edit([&](Tiles& tiles) { tiles[was] = Tile::block; });
    match.edit(level);
    ASSERT_EQ(match.count("x"), 1);
    EXPECT_NE(match.game.indexer.cell(match.game.items[0].cell), was);
}

TEST(LiveEdits, ANewStartSpeedShiftsTheSpeedByAsMuch) {
    Match match(lane("speed = 'speed + 7'"));
    match.feed("x");
    match.edit(with(match.rules.level(), {"speed.start=13"}));
    EXPECT_EQ(match.game.speed, 20);
    EXPECT_EQ(match.game.tick_ms, 150);
}

}  // namespace
}  // namespace snakelab
