#include "engine/game/contest.hpp"

#include <gmock/gmock.h>

#include "engine/formats/key_script.hpp"
#include "engine/game/narrate.hpp"
#include "engine/game/step.hpp"
#include "engine/level/plain_words.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

Rival second_person(Cell start, Heading heading = Heading::right, int length = 3) {
    return {.start = start, .heading = heading, .length = length, .player = "human"};
}

/// The player is 3 long and faces right. A tick takes 300 ms.
Level contest_level(std::vector<Rival> rivals, std::initializer_list<std::string> settings = {},
                    std::vector<Cell> food = {}) {
    Level level = drawn(".......... ..@....... .......... .......... ..........");
    level.items = {{.name = "food", .at = std::move(food), .grow = "0", .score = "1"}};
    level.rivals = std::move(rivals);
    return with(level, settings);
}

/// Plays a tick for each of `ticks`, whose keys are as in a replay, and then straight on to the end.
std::string ending_after(const Level& level, std::initializer_list<std::string_view> ticks = {}) {
    Match match(level);
    for (const std::string_view keys : ticks)
        step(match.rules, match.game, must(parse_presses_of_snakes(keys)));
    return ending_message(match.rules, match.ticks(20).game);
}

std::string news_after(const Level& level, int ticks) {
    Match match(level);
    match.ticks(ticks);
    return message_for(level, match.game, match.events);
}

const std::string outlive_all = "goal.when=rivals == 0";

TEST(Contests, TheLastOneAliveWinsAndTheCardSaysWhoRanIntoWhom) {
    EXPECT_EQ(ending_after(contest_level({second_person({3, 2})}, {outlive_all}), {"D"}),

              "Player 2 wins. Player 1 ran into Player 2. Player 2 was the last one alive.");
    EXPECT_EQ(ending_after(contest_level({second_person({4, 1}, Heading::left, 2)}, {outlive_all})),
              "Player 1 wins. Player 2 ran head-on into Player 1, and the longer snake won. Player 1 was the "
              "last one alive.");
    EXPECT_EQ(ending_after(contest_level({{.start = {8, 3}}}, {outlive_all})),
              "You win. Rival 1 hit the wall. You were the last one alive.");
    EXPECT_EQ(ending_after(contest_level({{.start = {3, 2}}}, {outlive_all}), {"D"}),
              "Rival 1 wins. You ran into Rival 1. Rival 1 was the last one alive.");
}

TEST(Contests, TheLastTwoWhoDieTogetherDraw) {
    for (const int x : {3, 4})
        EXPECT_EQ(ending_after(contest_level({second_person({x, 1}, Heading::left)}, {outlive_all})),
                  "A draw. Player 1 and Player 2 met head-on. They died at the same moment.");
    EXPECT_EQ(ending_after(contest_level({second_person({2, 3})}, {outlive_all})),
              "A draw. Player 1 hit the wall. Player 2 hit the wall. They died at the same moment.");
}

TEST(Contests, NoOneIsTheLastAliveWhileTwoBotsLive) {
    EXPECT_EQ(ending_after(contest_level({{.start = {2, 3}}, {.start = {2, 4}}}, {outlive_all}), {"U"}),
              "Game over. You hit the wall.");
}

TEST(Contests, TheFirstToTheScoreWinsWhetherAPersonOrABot) {
    const auto race = [](const Rival& rival, std::vector<Cell> food) {
        return ending_after(
            contest_level({rival}, {"goal.score=1", "goal.lose_when=rival_score >= 1"}, std::move(food)));
    };
    EXPECT_EQ(race(second_person({2, 3}), {{4, 3}}), "Player 2 wins. Player 2 reached the goal.");
    EXPECT_EQ(race(second_person({2, 3}), {{4, 1}, {4, 3}}),
              "A draw. Player 1 and Player 2 reached the goal together.");
    EXPECT_EQ(race({.start = {2, 3}}, {{4, 3}}), "Rival 1 wins. Rival 1 had the highest score, 1.");
    EXPECT_EQ(race(second_person({2, 3}), {}),
              "Game over. Player 1 hit the wall. Player 2 hit the wall. No one reached the goal.");
}

TEST(Contests, ABrokenRuleGivesTheGameToTheOtherPersonAndToNoBot) {
    EXPECT_EQ(ending_after(contest_level({second_person({2, 3})}, {"goal.lose_when=score >= 1"}, {{4, 1}})),
              "Player 2 wins. Player 1 broke the rule: you lose when your score is at least 1.");
    EXPECT_EQ(ending_after(contest_level({{.start = {2, 3}}},
                                         {"goal.lose_when=score >= 1 || rival_score >= 9"}, {{4, 1}})),
              "Game over. Your score is at least 1 or a rival has 9 points.");
}

TEST(Contests, WithNoGoalTheHigherScoreWinsAndThenTheLongerLife) {
    EXPECT_EQ(ending_after(contest_level({second_person({7, 3})}, {}, {{8, 3}})),
              "Player 2 wins. Player 1 hit the wall. Player 2 had the highest score, 1.");
    EXPECT_EQ(ending_after(contest_level({second_person({7, 3})})),
              "Player 1 wins. Player 1 hit the wall. Player 1 was the last one alive.");
    EXPECT_EQ(
        ending_after(contest_level({second_person({2, 3})}, {"goal.time_limit_ms=900"}, {{3, 1}, {4, 3}})),
        "A draw. Time ran out. Player 1 and Player 2 shared the highest score, 1.");
}

TEST(Contests, APersonAloneWinsOnlyByTheGoal) {
    const Level level = contest_level({{.start = {2, 3}}}, {}, {{3, 1}});
    EXPECT_EQ(ending_after(level),
              "Game over. You hit the wall. Rival 1 hit the wall. You had the highest score, 1.");
    Match match(level);
    EXPECT_FALSE(is_won_by_a_person(match.rules, match.ticks(20).game));
}

TEST(RivalNews, APickupNamesItsSnakeAndAPersonsComesFirst) {
    EXPECT_EQ(news_after(contest_level({{.start = {2, 3}}}, {}, {{3, 3}}), 1), "Rival 1 ate food");
    EXPECT_EQ(news_after(contest_level({{.start = {2, 3}}}, {}, {{3, 1}, {3, 3}}), 1), "Ate food");
    EXPECT_EQ(news_after(contest_level({{.start = {2, 3}}},
                                       {"item.food.message=Yum", "item.food.speed=speed + 1"}, {{3, 3}}),
                         1),
              "Rival 1 ate food · Faster");
    EXPECT_EQ(news_after(contest_level({{.start = {2, 4}}, second_person({2, 3})}, {"item.food.message=Yum"},
                                       {{3, 3}}),
                         1),
              "Player 2: Yum");
}

TEST(RivalNews, ADeathTheWaitAndTheReturnAreTold) {
    const Level level = contest_level({{.start = {9, 4}, .respawn_ms = 1200}});
    Match match(level);
    EXPECT_EQ(message_for(level, match.ticks(1).game, match.events), "Rival 1 hit the wall");
    EXPECT_EQ(describe(level, match.events.at(0)), "Rival 1: hit the wall at 10, 4");
    EXPECT_EQ(describe_life(match.rules, match.game, match.game.snakes[1]), "Back in 2 s");
    EXPECT_EQ(news_after(level, 2), "");
    EXPECT_EQ(news_after(level, 5), "Rival 1 came in");
}

TEST(RivalNews, GoalsOverRivalsAreInPlainWords) {
    const Level level = contest_level({{.start = {2, 3}}}, {outlive_all});
    const GoalWords words = words_for_goal(level);
    EXPECT_EQ(words.instruction, "Be the last one alive");
    EXPECT_EQ(words.targets.at(0).name, "Rivals left");
    EXPECT_EQ(statement_for(level, "rival_score >= 20"), "a rival has 20 points");
    EXPECT_EQ(statement_for(level, "rival_score < 0"), "the best rival's score is at most -1");
}

}  // namespace
}  // namespace snakelab
