#include <gmock/gmock.h>

#include "engine/analysis/winnable.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

/// Two rooms, and a one-way portal from [3, 0] to [5, 0].
Level two_rooms(std::string_view items, std::string_view rows = ".@..#.... ....#....") {
    return drawn(rows, "[snake]\nlength = 2\n[[portal]]\nfrom = [3, 0]\nto = [5, 0]\n" + std::string(items));
}

constexpr std::string_view placed_beyond =
    "[[item]]\nname = 'food'\nat = [[7, 0]]\ngrow = 1\n[goal]\neaten = 1";

TEST(Regions, APlacedItemBeyondAOneWayPortalIsThereFromTheStart) {
    Match match(two_rooms(placed_beyond));
    EXPECT_EQ(match.picture(), "oH..#..f. ....#....");
    EXPECT_EQ(match.ticks(4).game.cause, Cause::goal);
}

TEST(Regions, SuchALevelHasNoProblemsAndEveryBotWinsIt) {
    const Level level = two_rooms(placed_beyond);
    const Rules rules(level);
    const Checks checks = check_level(rules);
    EXPECT_EQ(checks.problem_count(), 0);
    EXPECT_EQ(can_be_won(rules, checks).answer, Answer::yes);
    for (std::size_t bot = 0; bot < bot_names.size(); ++bot)
        EXPECT_GE(simulate(level, static_cast<BotKind>(bot), 20).won, 19) << bot_names[bot];
}

TEST(Regions, ARandomItemThatIsLeftBehindAppearsAgainAtNoCostToItsSupply) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Match match(two_rooms("[[item]]\nname = 'food'\nkeep = 1\ntotal = 1", ".@,.#.... ....#...."), seed);
        EXPECT_LT(match.game.indexer.cell(match.game.items.at(0).cell).x, 4);
        match.ticks(2);
        ASSERT_EQ(match.game.items.size(), 1U);
        EXPECT_GT(match.game.indexer.cell(match.game.items[0].cell).x, 4);
        EXPECT_EQ(match.game.free, 6);
    }
}

TEST(Regions, APlacedItemOutOfReachStaysButHoldsUpNoOther) {
    Match match(two_rooms("[[item]]\nname = 'food'\nkeep = 1\nmax = 1\nat = [[0, 1]]"));
    EXPECT_EQ(match.game.items.size(), 1U);
    match.ticks(2);
    EXPECT_EQ(match.game.items.size(), 2U);
    EXPECT_NE(match.game.item_at(match.game.indexer.index({0, 1})), nullptr);
    EXPECT_EQ(Match(drawn("..@.#. ....##", "[[item]]\nname = 'x'\nat = [[5, 0], [0, 1]]\nin_order = true"))
                  .picture(),
              "ooH.#x x...##");
}

TEST(Regions, OnlyFillingTheLastRoomWins) {
    const std::string rest =
        "[snake]\nlength = 9\ncoiled = true\n[[portal]]\nfrom = [2, 1]\nto = [4, 0]\n" + std::string(no_food);
    EXPECT_EQ(Match(drawn("@.##.. ...#..", rest)).keys("R,D,L").game.status, Status::playing);
    EXPECT_EQ(Match(drawn("@.##.. ...#..", rest)).keys("R,D,R,R,D,L").game.cause, Cause::full);
    // A room where no item can ever be is not part of the level to fill.
    EXPECT_EQ(Match(drawn("@.##,, ...#,,", rest)).keys("R,D,L").game.cause, Cause::full);
    EXPECT_EQ(Match(drawn("@.##,, ...#,,", rest)).keys("R,D,R,R,D,L").game.status, Status::playing);
}

TEST(Regions, BotsTakeEachRoomsPlacedItemsBeforeTheyGoOn) {
    const Level level =
        drawn("..@...#.....#..... ......#.....#..... ......#.....#..... ......#.....#.....",
              "[[portal]]\nfrom = [4, 0]\nto = [8, 1]\n[[portal]]\nfrom = [10, 1]\nto = [14, 1]\n"
              "[[item]]\nname = 'x'\ngrow = 1\nat = [[15, 1], [9, 1], [8, 3], [0, 3]]\n[goal]\neaten = 4");
    for (const BotKind bot : {BotKind::greedy, BotKind::careful, BotKind::expert, BotKind::filler})
        EXPECT_EQ(simulate(level, bot, 10).won, 10) << name_of(bot);
}

TEST(Regions, BotsLeaveARoomThatIsTooSmallForTheGoal) {
    const Level level =
        drawn("..@.#...... ....#...... ....#...... ....#......", "[[portal]]\nfrom = [3, 3]\nto = [7, 1]");
    EXPECT_GE(simulate(with(level, {"goal.length=17"}), BotKind::careful, 20).won, 18);
    EXPECT_EQ(simulate(level, BotKind::filler, 20).causes[static_cast<int>(Cause::full)], 20);
}

TEST(Regions, APlacedItemThatWaitsOutOfReachHoldsUpNoOther) {
    Match in_order(two_rooms("[[item]]\nname = 'x'\nin_order = true\nat = [[1, 1], [7, 0], [1, 1], [8, 1]]"));
    EXPECT_EQ(in_order.ticks(4).picture(), "....#.oH. .x..#...x");
    Match kept(two_rooms("[[item]]\nname = 'x'\nkeep = 1\nat = [[1, 1], [1, 1]]"));
    EXPECT_EQ(kept.ticks(2).count("x"), 1);
}

TEST(Regions, AnEditWhileTheHeadIsInAPitLeavesTheRegionWhereItWas) {
    const Level level = two_rooms("[[item]]\nname = 'x'\nkeep = 1", ".@,.#,,,, ....#,,,,");
    Match match(level);
    const std::string before = match.ticks(3).picture();
    match.edit(with(level, {"author=someone"}));
    EXPECT_EQ(match.picture(), before);
    EXPECT_EQ(match.count("x"), 1);
}

}  // namespace
}  // namespace snakelab
