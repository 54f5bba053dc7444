#include <gmock/gmock.h>

#include <set>

#include "engine/game/narrate.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

struct Classic {
    const char* name;
    Cell size;
    Walls walls;
    int length;
    Heading heading;
    int tick_ms;
    TailRule tail;
    TurnPolicy turns;
    int score;
    int grow;
    int at_once;
    SnakeLook look;
};

TEST(Classics, FollowTheirTable) {
    using enum Heading;
    using enum TurnPolicy;
    using enum SnakeLook;
    for (const Classic& game :
         {Classic{"arcade", {50, 20}, Walls::solid, 3, right, 300, TailRule::solid, first, 1, 1, 1, squares},
          Classic{"pocket", {10, 10}, Walls::solid, 2, left, 500, TailRule::solid, queue, 10, 1, 1, squares},
          Classic{"drift", {40, 30}, Walls::wrap, 1, right, 600, TailRule::moves, last, 1, 2, 3, beads},
          Classic{"handheld", {25, 35}, Walls::solid, 5, right, 300, TailRule::moves, last, 1, 1, 1, squares},
          Classic{
              "courtyard", {40, 40}, Walls::solid, 3, right, 100, TailRule::solid, last, 1, 1, 1, squares}}) {
        SCOPED_TRACE(game.name);
        const Level level = shipped(game.name);
        const std::string_view name = game.name;
        EXPECT_EQ(level.map.bounds().size(), game.size);
        EXPECT_EQ(std::tuple(level.walls, level.tail, level.turns, level.look),
                  std::tuple(game.walls, game.tail, game.turns, game.look));
        EXPECT_EQ(level.step_on_key, name == "pocket");
        EXPECT_EQ(level.self_collision, name != "drift" ? "true" : "false");
        EXPECT_EQ(level.has_goal(), name == "drift");
        Match match(level);
        EXPECT_EQ(std::tuple(match.game.player().length(), match.game.player().heading, match.game.tick_ms,
                             match.count("food")),
                  std::tuple(game.length, game.heading, game.tick_ms, game.at_once));
        match.feed("food");
        EXPECT_EQ(match.game.player().score, game.score);
        EXPECT_EQ(match.game.player().length() + match.game.player().growth, game.length + game.grow);
    }
}

std::set<int> start_columns(std::string_view name) {
    const Rules rules(shipped(name));
    std::set<int> columns;
    for (int seed = 0; seed < 600; ++seed) columns.insert(new_game(rules, seed).player_head().x);
    return columns;
}

TEST(Classics, StartWhereTheTableSays) {
    EXPECT_EQ(Match(shipped("handheld")).game.player_head(), (Cell{4, 0}));
    EXPECT_EQ(Match(shipped("courtyard")).game.player_head(), (Cell{7, 5}));
    const std::set<int> arcade = start_columns("arcade");
    EXPECT_EQ(std::tuple(*arcade.begin(), *arcade.rbegin(), arcade.size()), std::tuple(2, 24, 23U));
    EXPECT_EQ(start_columns("drift").size(), 40U);
    EXPECT_EQ(start_columns("pocket").size(), 8U);
}

TEST(Classics, CourtyardHasAnOuterRingOfBlocks) {
    const Level level = shipped("courtyard");
    for_each_cell(level.map.bounds(), [&](Cell cell) {
        EXPECT_EQ(level.map[cell] == Tile::block, !level.map.bounds().grown(-1).contains(cell));
    });
}

TEST(Classics, DriftIsWonWithAllThirtyAndPocketWithAFullBoard) {
    const Outcome drift = must(run_batch(Rules(shipped("drift")), {{BotKind::greedy}, 1})).outcomes[0];
    EXPECT_EQ(std::tuple(drift.cause, drift.eaten), std::tuple(Cause::goal, 30));
    EXPECT_EQ(shipped("drift").items[0].total, 30);
    const Outcome pocket = must(run_batch(Rules(shipped("pocket")), {{BotKind::cycle}, 1})).outcomes[0];
    EXPECT_EQ(std::tuple(pocket.cause, pocket.score), std::tuple(Cause::full, 980));
}

Match arcade_at(int length, double speed) {
    Match match(shipped("arcade"));
    start(match.rules, match.game, {1, Placement{{25, 10}, Heading::right, length, speed}});
    return match;
}

TEST(Arcade, FoodSpeedsUpAtEveryFourthLengthAndDropsABlockAtEverySixth) {
    for (int length = 3; length <= 66; ++length) {
        Match match = arcade_at(length, 10);
        match.feed("food");
        EXPECT_EQ(match.game.speed, length % 4 == 0 ? 12.5 : 10) << length;
        EXPECT_EQ(match.game.tick_ms, length % 4 == 0 ? 240 : 300) << length;
        EXPECT_EQ(match.game.dropped_blocks.size(), length % 6 == 0 && length < 60 ? 1U : 0U) << length;
    }
    Match fast = arcade_at(12, 60);
    fast.feed("food");
    EXPECT_EQ(fast.game.speed, 60);
    EXPECT_EQ(message_for(fast.rules.level(), fast.events), "Ate food · New block");
}

TEST(Arcade, SkatesAndBrakesChangeTheSpeedWithinTheirLimits) {
    for (const auto& [item, before, after, message] : {std::tuple{"skate", 50.0, 60.0, "Skate: faster"},
                                                       {"skate", 52.5, 52.5, "Already at top speed"},
                                                       {"brake", 20.0, 10.0, "Brake: slower"},
                                                       {"brake", 17.5, 17.5, "Already at bottom speed"}}) {
        Match match = arcade_at(5, before);
        match.feed(item);
        EXPECT_EQ(std::tuple(match.game.speed, match.game.player().score, match.game.player().length()),
                  std::tuple(after, 0, 5));
        EXPECT_EQ(message_for(match.rules.level(), match.events), message);
    }
}

TEST(Arcade, OrdersSixSkatesAndBrakesFromLengthTenWithADelay) {
    for (const auto& [length, brakes] : {std::pair{9, 0}, {10, 6}, {15, 8}}) {
        Match match = arcade_at(length, 60);
        match.edit(with(match.rules.level(), {"item.food.keep=0"}));
        match.ticks(10);
        EXPECT_EQ(match.game.supplies[1].ordered, 6);
        EXPECT_EQ(match.game.supplies[2].ordered, brakes);
        for (const Order& order : match.game.orders)
            EXPECT_THAT(order.due_ms, testing::AllOf(testing::Ge(5000), testing::Le(50'500)));
    }
}

}  // namespace
}  // namespace snakelab
