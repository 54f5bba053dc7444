#include <gmock/gmock.h>

#include "engine/analysis/checks.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr, testing::Not;

/// One line a finding, which starts with "problem" or "note".
std::string findings_in(const Level& level) {
    std::string text;
    for (const Finding& finding : check_level(Rules(level)).findings)
        text += (finding.is_problem ? "problem: " : "note: ") + finding.message + '\n';
    return text;
}

void expect_bots_meet_goal(const Level& level) {
    using enum BotKind;
    for (const BotKind bot : {expert, greedy, careful, filler})
        EXPECT_GE(simulate(level, bot, 20).causes[static_cast<int>(Cause::goal)], 18) << name_of(bot);
}

/// The near portal leads to the middle room, and the far one to the right room.
Level forked(std::string_view rest) {
    return drawn("......#......#...... ..@...#......#...... ......#......#...... ......#......#......",
                 "[[portal]]\nfrom = [5, 1]\nto = [8, 1]\n[[portal]]\nfrom = [0, 3]\nto = [15, 1]\n" +
                     std::string(rest));
}

constexpr std::string_view random_food = "[[item]]\nname = 'food'\nkeep = 1\ngrow = 1\nscore = 1\n";

/// A portal leads from the left room to [9, 1].
Level with_annex(std::string_view rows, const std::string& rest) {
    return drawn(rows, "[[portal]]\nfrom = [5, 1]\nto = [9, 1]\n" + rest);
}

constexpr std::string_view one_cell_annex = "........## ..@.....#. ........## ........##";
constexpr std::string_view closet_annex = "........### ..@.....#.. ........#.. ........###";

TEST(Forks, BotsTakeTheWayThatCanMeetTheGoal) {
    for (const char* rest : {
             "[[item]]\nname = 'x'\ngrow = 1\nat = [[9, 2], [17, 2], [18, 3]]\n[goal]\neaten = 2",
             "[[item]]\nname = 'x'\ngrow = 1\nat = [[9, 2], [17, 2], [18, 3]]\nin_order = "
             "true\n[goal]\nlength = 5",
             "[[item]]\nname = 'x'\nscore = 1\nat = [[9, 2], [10, 2]]\n"
             "[[item]]\nname = 'y'\nscore = 5\nat = [[17, 2]]\n[goal]\nscore = 5",
             "[[item]]\nname = 'x'\nscore = 1\nat = [[9, 2]]\n"
             "[[item]]\nname = 'y'\nscore = 1\nkeep = 1\narea = [14, 0, 19, 3]\n[goal]\nscore = 4",
         }) {
        SCOPED_TRACE(rest);
        expect_bots_meet_goal(forked(rest));
    }
}

TEST(Forks, ItemsAddUpAlongAChainOfRooms) {
    expect_bots_meet_goal(drawn(
        "......#.....#.....#..... ..@...#.....#.....#..... ......#.....#.....#..... ......#.....#.....#.....",
        "[[portal]]\nfrom = [5, 1]\nto = [8, 1]\n[[portal]]\nfrom = [0, 3]\nto = [14, 1]\n"
        "[[portal]]\nfrom = [17, 3]\nto = [21, 1]\n"
        "[[item]]\nname = 'x'\ngrow = 1\nat = [[9, 2], [10, 2], [15, 1], [20, 2], [22, 2]]\n[goal]\neaten = "
        "3"));
}

TEST(Forks, WithNoGoalBotsTakeTheWayThatOffersMost) {
    Match match(forked("[[item]]\nname = 'x'\nscore = 1\nat = [[9, 2], [17, 2], [18, 3]]"));
    const auto bot = must(BotMaker::prepare(match.rules, {BotKind::careful})).make(match.rules);
    bot->begin(match.game);
    while (match.game.playing() && match.game.tick < 60) bot->play(match.rules, match.game, 1);
    EXPECT_EQ(match.game.player().score, 2);
}

TEST(Exits, BotsLeaveRandomFoodForAnItemThatWins) {
    const std::string exit = std::string(random_food) + "[[item]]\nname = 'exit'\nscore = 100\n";
    for (const Level& level : {with_annex(one_cell_annex, exit + "at = [[9, 1]]\n[goal]\nscore = 100"),
                               with_annex("........#### ..@.....#... ........#### ........####",
                                          exit + "at = [[11, 1]]\n[goal]\nscore = 100")}) {
        expect_bots_meet_goal(with(level, {"goal.time_limit_ms=6000"}));
        EXPECT_THAT(findings_in(level), Not(HasSubstr("problem")));
        EXPECT_THAT(findings_in(level), HasSubstr("can win the game"));
        EXPECT_THAT(findings_in(with(level, {"goal.score=103"})), Not(HasSubstr("problem")));
        EXPECT_GE(simulate(with(level, {"goal.score=103"}), BotKind::careful, 20).won, 18);
    }
}

TEST(Exits, BotsStayInTheOnlyRoomThatCanMeetTheGoal) {
    const Summary summary = simulate(with_annex(one_cell_annex, "[goal]\neaten = 16"), BotKind::careful, 20);
    EXPECT_GE(summary.causes[static_cast<int>(Cause::goal)], 18);
}

TEST(Exits, AnItemInADeadEndIsAProblemUnlessItIsThereToWin) {
    const auto findings = [](const std::string& rest) {
        return findings_in(drawn("..@... ...... #.##.# #.##.#", "[[item]]\nname = 'x'\ngrow = 1\n" + rest));
    };
    const auto trap = HasSubstr("placed \"x\" in a dead end");
    EXPECT_THAT(findings("at = [[1, 3], [5, 0]]\n[goal]\neaten = 2"), Not(trap));
    EXPECT_THAT(findings("at = [[1, 3], [4, 3]]\n[goal]\neaten = 2"), trap);
    EXPECT_THAT(findings("at = [[1, 3], [5, 0]]\nin_order = true\n[goal]\neaten = 2"), trap);
    EXPECT_THAT(findings("at = [[1, 3]]\nkeep = 1\n[goal]\neaten = 5"), trap);
    EXPECT_THAT(findings("at = [[1, 3]]\nkeep = 1\n[goal]\neaten = 1"), Not(trap));
}

TEST(Exits, FoodOnTheWayToOneIsATrapOnlyIfTheExitMayComeTooSoon) {
    // From the corner above the portal, the only way is into it.
    const Level level =
        drawn(one_cell_annex, "[[portal]]\nfrom = [7, 1]\nto = [9, 1]\n" + std::string(random_food) +
                                  "[[item]]\nname = 'exit'\nscore = 100\nat = [[9, 1]]\n[goal]\nscore = 100");
    EXPECT_THAT(findings_in(level), Not(HasSubstr("problem")));
    EXPECT_THAT(findings_in(with(level, {"goal.score=103"})), HasSubstr("death trap"));
}

TEST(LastRooms, OneWhoseFillingWinsLongBeforeTheGoalIsAProblemUntilItIsAPit) {
    for (const char* goal : {"eaten = 15", "score = 15", "length = 18", "survive_ms = 60000", ""}) {
        const std::string rest = "[goal]\n" + std::string(goal);
        EXPECT_THAT(findings_in(with_annex(closet_annex, rest)),
                    testing::ContainsRegex(
                        "problem: Filling this last room of 4 cells wins after about 1 pickup,.* pit"))
            << goal;
        EXPECT_THAT(findings_in(with_annex("........### ..@.....#,, ........#,, ........###", rest)),
                    Not(HasSubstr("Filling")))
            << goal;
    }
    Match match(with_annex(closet_annex, "[goal]\neaten = 15"));
    EXPECT_EQ(match.keys("R,R,R,R,D,L").game.cause, Cause::full);
}

TEST(LastRooms, OneThatCannotBeFilledBeforeTheGoalIsFine) {
    for (const std::string& rest :
         {std::string("[goal]\neaten = 1"), std::string("[goal]\nlength = 4"),
          std::string(random_food) + "area = [0, 0, 7, 3]\n[goal]\neaten = 15",
          std::string(random_food) +
              "[[item]]\nname = 'exit'\nscore = 50\nat = [[10, 2]]\n[goal]\nscore = 50"})
        EXPECT_THAT(findings_in(with_annex(closet_annex, rest)), Not(HasSubstr("Filling"))) << rest;
}

TEST(Checks, NoteAKindThatNeverAppears) {
    for (const auto& [keys, cause] : {std::pair{"", "place one"},
                                      {"keep = '0.0'", "place one"},
                                      {"keep = 1\nmax = 0", "its max"},
                                      {"at = [[0, 0]]\nmax = 0", "its max"}})
        EXPECT_THAT(findings_in(sized(8, 8, "[[item]]\nname = 'ghost'\n" + std::string(keys))),
                    HasSubstr("note: \"ghost\" never appears: " + std::string(cause)));
    for (const char* keys : {"keep = 'score > 3'", "per_minute = 1", "quota = 1", "at = [[0, 0]]"})
        EXPECT_THAT(findings_in(sized(8, 8, "[[item]]\nname = 'ghost'\n" + std::string(keys))),
                    Not(HasSubstr("never")));
}

}  // namespace
}  // namespace snakelab
