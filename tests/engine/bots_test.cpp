#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "engine/formats/campaign.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using enum BotKind;

constexpr std::string_view maze = R"(
    ..@..........
    .###.###.###.
    .............
    .###.###.###.
    .............
    .###.###.###.
    .............)";

/// Blocks that are not made of 2×2 tiles, with as many on each colour.
constexpr std::string_view ruins = R"(
    ..@.........
    ............
    ...##.......
    .......#....
    .......#....
    ............
    ..####......
    ............
    ............)";

TEST(Greedy, TakesTheShortestWayThroughAPortal) {
    const Level level = drawn("..@.............. .................",
                              "[[item]]\nname = 'x'\nat = [[16, 0]]\ngrow = 1\n[[portal]]\nfrom = [4, 0]\nto "
                              "= [15, 0]\n[goal]\neaten = 1");
    EXPECT_EQ(simulate(level, greedy, 1).steps, 3);
}

TEST(Careful, WinsWhereGreedyTrapsItself) {
    const Level level = with(drawn(ruins), {"goal.eaten=40"});
    EXPECT_LT(simulate(level, greedy, 100).won, 50);
    EXPECT_GE(simulate(level, careful, 100).won, 97);
}

TEST(Careful, NeverCirclesForEverAroundFoodInADeadEnd) {
    const Summary summary =
        simulate(drawn("..@... ...... ####.#", "[[item]]\nname = 'x'\nat = [[4, 2]]\ngrow = 1"), careful, 3);
    EXPECT_EQ(std::tuple(summary.lost, summary.mean_length), std::tuple(3, 4));
}

TEST(Bots, AGameWithNoEndIsCountedAsCutOff) {
    EXPECT_EQ(simulate(sized(6, 6, no_food), careful, 1).cut_off, 1);
}

TEST(Cycles, VisitEveryCellOnce) {
    for (const Level& level :
         {sized(30, 30), sized(7, 4), sized(7, 7), sized(7, 7, "walls = 'wrap'"), drawn(ruins),
          drawn("....#.... ....#.... ....#.... ....#.... ....#.... ....#....", "walls = 'wrap-x'")}) {
        const Board board(level);
        const Cycle cycle = find_cycle(board, board.home()).value();
        std::set<Index> cells;
        for (Index at = cycle.moves.back().cell; const Move move : cycle.moves) {
            ASSERT_EQ(board.landing(at, move.heading).cell, move.cell);
            cells.insert(at = move.cell);
        }
        EXPECT_EQ(cells.size(), cycle.moves.size());
        EXPECT_EQ(std::ssize(cells) + (cycle.spare != 0 ? 1 : 0), board.zones().size(board.home()));
    }
}

TEST(Cycles, TheBotSaysSoWhereItFindsNone) {
    EXPECT_THAT(error_of(run_batch(Rules(drawn(maze)), {{cycle}})), testing::HasSubstr("no cycle"));
    EXPECT_THAT(must(run_batch(Rules(drawn(maze)), {{filler}, 1})).caveat, testing::HasSubstr("careful"));
}

TEST(Fillers, FillEvenOddWrappingAndBlockedBoards) {
    for (const Level& level :
         {with(sized(10, 10), {"snake.tail=solid"}), sized(9, 9),
          with(sized(9, 7), {"board.walls=wrap", "snake.tail=solid"}), sized(8, 8, "walls = 'wrap'"),
          drawn(ruins), drawn("........ ........ ..##.... ..##.... ........ ........"),
          with(sized(10, 10), {"item.food.keep=3", "item.food.grow=3"})})
        for (const BotKind bot : {cycle, filler})
            EXPECT_EQ(simulate(level, bot, 40).causes[static_cast<int>(Cause::full)], 40)
                << name_of(bot) << " on " << rows_of(level);
}

TEST(Fillers, NeedFewerMovesThanTheBestKnownOnThirtyByThirty) {
    const Summary summary = simulate(with(sized(30, 30), {"snake.length=1", "snake.tail=solid"}), filler, 20);
    EXPECT_EQ(summary.won, 20);
    EXPECT_LT(summary.steps / 20, 46'400);
}

TEST(PlayerModels, FindSpeedAndMazesHarderAndRankInOrder) {
    const Level field = with(sized(13, 7), {"goal.eaten=12", "speed.tick_ms=120"});
    const auto rate = [](const Level& level, BotKind bot) { return simulate(level, bot, 500).win_rate(); };
    for (const BotKind bot : {novice, regular, expert})
        EXPECT_LT(rate(with(field, {"speed.tick_ms=60"}), bot) + 0.1,
                  rate(with(field, {"speed.tick_ms=200"}), bot));
    EXPECT_LT(rate(with(drawn(maze), {"goal.eaten=12", "speed.tick_ms=120"}), regular) + 0.1,
              rate(field, regular));
    EXPECT_LT(rate(field, novice) + 0.1, rate(field, regular));
    EXPECT_LT(rate(field, regular) + 0.1, rate(field, expert));
}

TEST(Batches, DoNotDependOnTheThreadCount) {
    const Rules rules(shipped("campaign/citadel"));
    for (const BotKind bot : {regular, careful}) {
        const Batch one = must(run_batch(rules, {{bot}, 60, 5, 1, true}));
        const Batch five = must(run_batch(rules, {{bot}, 60, 5, 5, true}));
        EXPECT_TRUE(one.outcomes == five.outcomes && one.traffic == five.traffic);
        const Summary summary = summarise(one.outcomes);
        EXPECT_EQ(std::accumulate(one.traffic.values().begin(), one.traffic.values().end(), Tick{0}),
                  summary.steps - summary.lost);
    }
}

TEST(TheCampaign, GetsHarderLevelByLevel) {
    const Campaign campaign = must(load_campaign(source_path("levels/campaign")));
    ASSERT_EQ(campaign.levels.size(), 12U);
    const auto rates = [&](BotKind bot, int first, int last) {
        std::vector<double> all;
        for (int i = first; i <= last; ++i)
            all.push_back(
                simulate(shipped("campaign/" + Path(campaign.levels[i - 1]).stem().string()), bot, 500)
                    .win_rate());
        EXPECT_TRUE(std::ranges::is_sorted(all, std::greater{})) << testing::PrintToString(all);
        return all;
    };
    // Early levels differ for a beginner, and later ones for a regular player.
    EXPECT_GT(rates(novice, 1, 6)[2], 0.7);
    EXPECT_NEAR(rates(regular, 4, 12).back(), 0.2, 0.05);
}

TEST(Bots, AGameThatIsGettingSomewhereIsNotCutOff) {
    EXPECT_EQ(simulate(with(sized(32, 32), {"item.food.score=-1"}), cycle, 2).won, 2);
    const Level yard = sized(6, 6, no_food);
    EXPECT_EQ(simulate(with(yard, {"goal.survive_ms=3000000", "speed.tick_ms=10"}), careful, 1).won, 1);
    const Summary long_game =
        simulate(with(sized(30, 30), {"item.food.grow=0", "goal.score=15000"}), careful, 1);
    EXPECT_EQ(long_game.won, 1);
    EXPECT_GT(long_game.steps, 250'000);
}

}  // namespace
}  // namespace snakelab
