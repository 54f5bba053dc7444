#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/analysis/batch.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/game/step.hpp"
#include "engine/level/names.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string rival_at(int x, int y, std::string_view heading, int length,
                     std::string_view more = "player = 'human'") {
    return fmt::format("\n[[rival]]\nstart = [{}, {}]\nheading = '{}'\nlength = {}\n{}\n", x, y, heading,
                       length, more);
}

/// The player has its head on [2, 1], faces right and is 3 long.
Level arena(const std::string& toml, std::string_view items = no_food) {
    return drawn(".......... ..@....... .......... .......... .......... ..........",
                 std::string(items) + toml);
}

std::string food_at(int x, int y, std::string_view more = "grow = 1") {
    return fmt::format("\n[[item]]\nname = 'food'\nat = [[{}, {}]]\nscore = 1\n{}\n", x, y, more);
}

/// Plays one tick, with keys as in a replay.
Match& play(Match& match, std::string_view keys = "") {
    step(match.rules, match.game, must(parse_presses_of_snakes(keys)), &match.events);
    return match;
}

std::vector<Cause> fates_after(const Level& level, std::string_view keys = "") {
    Match match(level);
    std::vector<Cause> fates;
    for (const Snake& snake : play(match, keys).game.snakes) fates.push_back(snake.fate);
    return fates;
}

TEST(RivalRules, OfHeadsInOneCellOnlyALongerOneLives) {
    EXPECT_THAT(fates_after(arena(rival_at(4, 1, "left", 2))), ElementsAre(Cause::none, Cause::snake));
    EXPECT_THAT(fates_after(arena(rival_at(4, 1, "left", 3))), ElementsAre(Cause::snake, Cause::snake));
    EXPECT_THAT(fates_after(arena(rival_at(4, 1, "left", 4))), ElementsAre(Cause::snake, Cause::none));
    EXPECT_THAT(fates_after(arena(rival_at(4, 1, "left", 4) + rival_at(3, 2, "up", 4))),
                ElementsAre(Cause::snake, Cause::snake, Cause::snake));
    EXPECT_THAT(fates_after(with(arena(rival_at(4, 1, "left", 2)), {"snake.head_on=both"})),
                ElementsAre(Cause::snake, Cause::snake));
}

TEST(RivalRules, TheWinnerOfAMeetingTakesTheItemAndADrawLeavesIt) {
    Match won(arena(rival_at(4, 1, "left", 4), food_at(3, 1)));
    EXPECT_EQ(play(won).game.snakes[1].score, 1);
    EXPECT_EQ(won.game.player().score, 0);
    Match drawn_game(arena(rival_at(4, 1, "left", 3), food_at(3, 1)));
    EXPECT_EQ(play(drawn_game).count("food"), 1);
}

TEST(RivalRules, TwoThatChangePlacesBothDieAtAnyLength) {
    EXPECT_THAT(fates_after(arena(rival_at(3, 1, "left", 5))), ElementsAre(Cause::snake, Cause::snake));
    EXPECT_THAT(fates_after(with(arena(rival_at(3, 1, "left", 1)), {"snake.length=1"})),
                ElementsAre(Cause::snake, Cause::snake));
}

TEST(RivalRules, ATailIsSafeOnlyWhileItLeaves) {
    const std::string ahead = rival_at(5, 1, "right", 3);
    EXPECT_THAT(fates_after(arena(ahead)), ElementsAre(Cause::none, Cause::none));
    EXPECT_THAT(fates_after(with(arena(ahead), {"snake.tail=solid"})),
                ElementsAre(Cause::snake, Cause::none));
    EXPECT_THAT(fates_after(arena(ahead, food_at(6, 1))), ElementsAre(Cause::snake, Cause::none));
    // Shrinking frees the segment before the tail too.
    EXPECT_THAT(fates_after(arena(rival_at(3, 3, "down", 4))), ElementsAre(Cause::snake, Cause::none));
    EXPECT_THAT(fates_after(arena(rival_at(3, 3, "down", 4), food_at(3, 4, "grow = -1"))),
                ElementsAre(Cause::none, Cause::none));
}

TEST(RivalRules, ASnakeThatHitsAWallKillsNoOneAndOneThatHitsASnakeDoes) {
    EXPECT_THAT(fates_after(arena(rival_at(3, 0, "up", 4))), ElementsAre(Cause::none, Cause::wall));
    EXPECT_THAT(fates_after(arena(rival_at(3, 2, "down", 3) + rival_at(5, 3, "right", 5))),
                ElementsAre(Cause::snake, Cause::snake, Cause::none));
}

TEST(RivalRules, ASnakeThatCrossesItselfStillDiesInAnother) {
    EXPECT_THAT(fates_after(with(arena(rival_at(3, 2, "down", 3)), {"snake.self_collision=false"})),
                ElementsAre(Cause::snake, Cause::none));
}

TEST(RivalRules, ABoxCannotBePushedWhereAHeadIsGoing) {
    const std::string box = "\n[[item]]\nname = 'box'\npush = true\nat = [[3, 1]]\n";
    EXPECT_THAT(fates_after(arena(rival_at(5, 1, "left", 3), box)), ElementsAre(Cause::block, Cause::none));
    EXPECT_THAT(fates_after(arena(rival_at(5, 1, "left", 3), box), "/1D"),
                ElementsAre(Cause::none, Cause::none));
}

TEST(RivalRules, APatrolKillsTheRivalThatItMeets) {
    const std::string patrol = "\n[[item]]\nname = 'patrol'\nfatal = true\npaths = [[[6, 4], [9, 4]]]\n";
    EXPECT_THAT(fates_after(arena(rival_at(7, 3, "down", 2), patrol)), ElementsAre(Cause::none, Cause::item));
}

TEST(RivalRules, TheGameGoesOnWhileAPersonIsLeft) {
    Match people(arena(rival_at(4, 1, "left", 4)));
    EXPECT_TRUE(play(people).game.playing());
    EXPECT_EQ(people.game.lead, 1);
    EXPECT_FALSE(square::has_body(people.game.at({1, 1})));
    EXPECT_EQ(people.ticks(9).game.cause, Cause::snake);

    Match alone(arena(rival_at(4, 1, "left", 4, "")));
    EXPECT_EQ(play(alone).game.status, Status::lost);
    EXPECT_EQ(alone.game.player().hit, only(1));
    EXPECT_TRUE(square::has_body(alone.game.at({1, 1})));
}

TEST(RivalRules, EachPersonHasTheGoalsToThemselvesAndABotHasNone) {
    const auto ending = [](const std::string& rival, const std::string& goal) {
        Match match(with(arena(rival, food_at(6, 4)), {goal}));
        const Game& game = play(match).game;
        return std::tuple(game.status, game.cause, int{game.winners});
    };
    EXPECT_EQ(ending(rival_at(4, 1, "left", 2), "goal.when=rivals == 0"),
              std::tuple(Status::won, Cause::goal, 1));
    EXPECT_EQ(ending(rival_at(4, 1, "left", 4), "goal.when=rivals == 0"),
              std::tuple(Status::lost, Cause::snake, 2));
    EXPECT_EQ(ending(rival_at(4, 1, "left", 3), "goal.when=rivals == 0"),
              std::tuple(Status::lost, Cause::snake, 0));
    EXPECT_EQ(ending(rival_at(5, 4, "right", 3), "goal.score=1"), std::tuple(Status::lost, Cause::beaten, 2));
    EXPECT_EQ(ending(rival_at(5, 4, "right", 3), "goal.survive_ms=1"),
              std::tuple(Status::won, Cause::goal, 3));
    EXPECT_EQ(ending(rival_at(5, 4, "right", 3), "goal.time_limit_ms=1"),
              std::tuple(Status::lost, Cause::time, 0));
    EXPECT_EQ(ending(rival_at(5, 4, "right", 3), "goal.lose_when=score > 0"),
              std::tuple(Status::won, Cause::goal, 1));
    EXPECT_EQ(ending(rival_at(5, 4, "right", 3, ""), "goal.score=1"),
              std::tuple(Status::playing, Cause::none, 0));
    EXPECT_EQ(ending(rival_at(5, 4, "right", 3, ""), "goal.lose_when=rival_score >= 1"),
              std::tuple(Status::lost, Cause::rule, 0));
}

TEST(RivalRules, AnItemsFormulasSeeTheSnakeThatTakesIt) {
    Match match(with(arena(rival_at(5, 4, "right", 5), food_at(6, 4)), {"item.food.score=length"}));
    EXPECT_EQ(play(match).game.snakes[1].score, 5);
}

TEST(RivalRules, RemainsLieWhereTheBodyWasAndOutlastAnEdit) {
    const Level level = arena(rival_at(9, 4, "right", 4, "remains = 'food'"),
                              "\n[[item]]\nname = 'food'\nkeep = 1\narea = [0, 5, 0, 5]\n");
    Match match(level);
    EXPECT_EQ(play(match).picture(), ".......... .ooH...... .......... .......... ......ffff f.........");
    match.edit(with(level, {"speed.start=11"}));
    EXPECT_EQ(match.picture(), ".......... .ooH...... .......... .......... ......ffff f.........");
}

TEST(RivalRules, ARespawnComesOnTimeWithItsScore) {
    Match match(arena(rival_at(8, 4, "right", 3, "respawn_ms = 700"), food_at(9, 4)));
    const Snake& rival = match.game.snakes[1];
    EXPECT_EQ(match.ticks(4).game.variables()[Variable::rivals], 0);
    EXPECT_EQ(match.ticks(1).game.variables()[Variable::rivals], 1);
    EXPECT_EQ(std::tuple(match.game.head_of(rival), rival.length(), rival.score, rival.fate),
              std::tuple(Cell{8, 4}, 3, 1, Cause::none));
}

TEST(RivalRules, ARespawnWaitsWhileAHeadIsNear) {
    Match match(arena(rival_at(4, 0, "up", 1, "respawn_ms = 0")));
    EXPECT_FALSE(match.ticks(3).game.snakes[1].alive());
    EXPECT_TRUE(match.ticks(1).game.snakes[1].alive());
}

TEST(RivalRules, RivalsAreAddedChangedAndRemovedInARunningGame) {
    const std::string first = rival_at(3, 3, "right", 3);
    Match match(arena(first));
    match.ticks(2).edit(arena(rival_at(2, 5, "right", 2) + first));
    EXPECT_EQ(match.picture(), ".......... ..ooH..... .......... ...ooo.... .......... .oo.......");
    EXPECT_EQ(match.game.head_of(match.game.snakes[2]), (Cell{5, 3}));
    match.edit(arena(rival_at(3, 3, "right", 1)));
    EXPECT_EQ(match.picture(), ".......... ..ooH..... .......... .....o.... .......... ..........");
    match.edit(arena(rival_at(9, 4, "up", 2)));
    EXPECT_EQ(match.picture(), ".......... ..ooH..... .......... .......... .........o .........o");
}

TEST(RivalRules, ARivalThatAnEditMovesIsNotDeadWhileItWaitsToComeIn) {
    const auto level = [](int x, int y) {
        return with(arena(rival_at(x, y, "right", 1)), {"goal.when=rivals == 0"});
    };
    Match match(level(1, 4));
    match.ticks(1).edit(level(4, 2));
    EXPECT_FALSE(match.game.snakes[1].alive());
    EXPECT_TRUE(match.ticks(3).game.playing());
    EXPECT_TRUE(match.game.snakes[1].alive());
}

TEST(RivalRules, WinnersAndKillersFollowTheirSnakesThroughAnEdit) {
    const std::string killer = rival_at(4, 1, "left", 4);
    const auto level = [](const std::string& rivals) { return with(arena(rivals), {"goal.survive_ms=1"}); };
    Match match(level(rival_at(3, 4, "right", 2, "") + killer));
    EXPECT_EQ(play(match).game.winners, only(2));
    match.edit(level(killer));
    EXPECT_EQ(std::pair(match.game.winners, match.game.player().hit), std::pair(only(1), only(1)));
}

TEST(RivalRules, NoDroppedBlockLandsWhereARivalRespawns) {
    Match match(arena(rival_at(9, 5, "right", 1, "respawn_ms = 600"), food_at(4, 1, "drop_blocks = 100")));
    EXPECT_GT(match.ticks(2).game.dropped_blocks.size(), 30U);
    EXPECT_FALSE(match.game.blocked(match.game.indexer.index({9, 5})));
}

TEST(RivalRules, ThePlayersOutcomeEndsWithThePlayer) {
    Match match(arena(rival_at(4, 1, "left", 4)));
    const Outcome outcome = outcome_of(match.ticks(9).game);
    EXPECT_GT(match.game.tick, 1);
    EXPECT_EQ(std::pair(outcome.ticks, outcome.time_ms), std::pair(Tick{1}, Milliseconds{300}));
}

TEST(RivalRules, AnOverlapIsRefusedWithItsPlace) {
    const auto refusal = [](const std::string& rivals) {
        return error_of(parse_level("[board]\nmap = \"\"\"\n..@..\n.#...\n.....\n\"\"\"" + rivals));
    };
    EXPECT_THAT(refusal(rival_at(1, 1, "up", 1)),
                HasSubstr("rival.1.start: its head at [1, 1] is on a block"));
    EXPECT_THAT(refusal(rival_at(1, 1, "up", 1)), HasSubstr("8"));
    EXPECT_THAT(refusal(rival_at(3, 1, "right", 3)), HasSubstr("its body at [1, 1] is on a block"));
    EXPECT_THAT(refusal(rival_at(0, 1, "down", 2)), HasSubstr("its body at [0, 0] is on Player 1"));
    EXPECT_THAT(refusal(rival_at(4, 2, "right", 3) + rival_at(3, 1, "up", 2)),
                HasSubstr("rival.2.start: its body at [3, 2] is on Player 2"));
    EXPECT_THAT(refusal(rival_at(5, 0, "up", 1)), HasSubstr("outside the 5×3 board"));
    EXPECT_THAT(refusal(rival_at(4, 0, "up", 1, "remains = 'fod'")), HasSubstr("no item kind \"fod\""));
    EXPECT_EQ(refusal(rival_at(4, 2, "up", 9)), "no error");
}

TEST(RivalRules, RemainsFollowARenamedKind) {
    const Level level =
        with(arena(rival_at(8, 4, "right", 3, "remains = 'Food'"), food_at(0, 0)), {"item.food.name=apple"});
    EXPECT_EQ(level.rivals[0].remains, "apple");
    EXPECT_THAT(uses_of(level, {Named::Type::item, 0}), ElementsAre("rival.1.remains"));
}

TEST(RivalRules, ATurnBasedTickWaitsForThePlayerAndMovesAll) {
    Match match(with(arena(rival_at(3, 2, "down", 3, "")), {"input.turn_based=true"}));
    EXPECT_EQ(play(match, "/1R").game.tick, 0);
    EXPECT_EQ(play(match, "R/1R").game.tick, 0);
    EXPECT_EQ(play(match, "U/1R").game.head_of(match.game.snakes[1]), (Cell{4, 2}));
}

}  // namespace
}  // namespace snakelab
