#include <gmock/gmock.h>

#include "engine/analysis/winnable.hpp"
#include "tests/support/mechanics.hpp"

namespace snakelab {
namespace {

using namespace written;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> problems_in(const Level& level) {
    std::vector<std::string> problems;
    for (const Finding& finding : check_level(Rules(level)).findings)
        if (finding.is_problem) problems.push_back(finding.message);
    return problems;
}

/// Three rooms in a row, with a switch in the last.
Level behind_two_doors(const std::string& first, const std::string& second, const std::string& rest) {
    return drawn(R"(
        ......#...#..S.
        ..@...A...B....
        ......#...#..E.)",
                 door('A', first) + door('B', second) + tile("switch", 'S') + rest);
}

TEST(ChecksOfMechanics, KnowThatADoorMayOpen) {
    const std::string keys = item("a", "at = [[4, 0]]") + item("b", "at = [[8, 0]]") + food() + exit_when();
    EXPECT_THAT(problems_in(behind_two_doors("got(a) == 0", "since(b) > 2", keys)), IsEmpty());
    EXPECT_THAT(problems_in(behind_two_doors("length < 9", "moves % 10 < 9", keys)), IsEmpty());
}

TEST(ChecksOfMechanics, FindAKeyBehindItsOwnDoor) {
    const Rules rules(behind_two_doors("got(a) == 0", "false", item("a", "at = [[8, 0]]") + exit_when()));
    const Checks checks = check_level(rules);
    EXPECT_THAT(problems_in(rules.level()),
                ElementsAre("goal.when cannot be met: \"exit\" is out of reach",
                            "\"door_A\" never opens: the \"a\" that it needs lies behind it"));
    EXPECT_EQ(checks.findings[1].cell, (Cell{8, 0}));
    EXPECT_EQ(can_be_won(rules, checks).answer, Answer::no);
}

TEST(ChecksOfMechanics, FollowAChainOfDoorsAndSwitches) {
    EXPECT_THAT(
        problems_in(
            behind_two_doors("entered(switch) % 2 == 0", "got(b) == 0",
                             item("b", "at = [[8, 0]]") + food() + tile("exit", 'E') + "[goal]\neaten = 5")),
        ElementsAre(
            "\"door_A\" never opens: the \"switch\" that it needs lies behind it",
            "\"door_B\" never opens: the \"b\" that it needs lies behind another tile that never opens"));
}

TEST(ChecksOfMechanics, SayWhyADoorNeverOpens) {
    const std::string rest = item("a", "at = [[4, 0], [4, 2]]\ngrow = 1") + item("b", "") +
                             tile("exit", 'E') + "[goal]\nsurvive_ms = 9000";
    for (const auto& [solid, reason] : {std::pair{"got(a) < 3", "too few items: got(a) is at most 2"},
                                        {"got(b) == 0", "no \"b\" can be picked up"},
                                        {"length < 6", "length stays from 3 to 5"},
                                        {"moves % 4 < 4", "its solid formula is always true"}})
        EXPECT_THAT(problems_in(behind_two_doors(solid, "false", rest)),
                    ElementsAre(std::string("\"door_A\" never opens: ") + reason));
}

TEST(ChecksOfMechanics, SayWhyAGoalFormulaNeverHolds) {
    const std::string gems = item("gem", "at = [[4, 0], [7, 1]]");
    const auto fails = [](const char* reason) {
        return Contains(std::string("goal.when cannot be met: ") + reason);
    };
    EXPECT_THAT(problems_in(drawn("......#E. ..@...#..", exit_when())), fails("\"exit\" is out of reach"));
    EXPECT_THAT(problems_in(drawn("......... ..@......", exit_when())), fails("no \"exit\" is on the map"));
    EXPECT_THAT(problems_in(drawn(".......E. ..@......", gems + exit_when("got(gem) >= 3"))),
                fails("too few items: got(gem) is at most 2"));
    EXPECT_THAT(problems_in(drawn(".....E#.. ..@...#..", gems + exit_when("left(gem) == 0"))),
                fails("1 \"gem\" can never be picked up"));
    // Ice carries the head past the only way in.
    EXPECT_THAT(problems_in(drawn("......#E#.. ..@..iiii.. ......###..",
                                  tile("ice", 'i', "steer = false") + exit_when())),
                fails("\"exit\" is out of reach"));
}

TEST(ChecksOfMechanics, CountOnlyItemsWithinReachTowardsAGoal) {
    EXPECT_THAT(problems_in(behind_two_doors("score < 2", "false",
                                             item("coin", "at = [[4, 0], [8, 0], [8, 2]]\nscore = 1") +
                                                 tile("exit", 'E') + "[goal]\nscore = 3")),
                ElementsAre(HasSubstr("takes it to 1 at most"), HasSubstr("what it needs lies behind it")));
}

TEST(ChecksOfMechanics, SeeNoTrapInAnExitOrInALastGem) {
    EXPECT_THAT(problems_in(drawn("......### ..@....,E ......###", exit_when())),
                ElementsAre(HasSubstr("random food")));
    EXPECT_THAT(problems_in(drawn("......### ..@...,,E ......###", exit_when())), IsEmpty());
    const std::string gem = item("gem", "at = [[8, 1]]");
    EXPECT_THAT(problems_in(drawn("......### ..@...... ......###", gem + "[goal]\nwhen = 'left(gem) == 0'")),
                IsEmpty());
    EXPECT_THAT(problems_in(drawn("E.....### ..@...... ......###", gem + exit_when("left(gem) == 0"))),
                ElementsAre(HasSubstr("in a dead end")));
}

TEST(ChecksOfMechanics, SeeNoTrapInArrowsGatesOrASmallLastRoom) {
    const Level level = drawn(R"(
        .....#####.....#..
        ..@>>>>v##.....G.E
        .....##>>>.....#..)",
                              tile("right", '>', "turn = 'right'") + tile("down", 'v', "turn = 'down'") +
                                  tile("gate", 'G', "enter = ['right']") + exit_when());
    EXPECT_THAT(problems_in(level), IsEmpty());
    const Survey survey = check_level(Rules(level)).survey;
    EXPECT_EQ(std::pair(survey.dead_ends, survey.unreachable), std::pair(0, 0));
}

TEST(ChecksOfMechanics, JudgeTheStartByWhatTheTilesDo) {
    const std::string_view map = "..@T#.. ....... .......";
    EXPECT_THAT(problems_in(with(drawn(map, tile("turn", 'T', "turn = 'down'") + "[goal]\neaten = 3"),
                                 {"speed.tick_ms=200"})),
                IsEmpty());
    EXPECT_THAT(problems_in(drawn(map, door('T', "eaten == 0") + "[goal]\neaten = 3")),
                ElementsAre(HasSubstr("start is fatal")));
}

TEST(ChecksOfMechanics, FindASpawnAreaThatTilesAndPathsCover) {
    const auto with_tile = [](const std::string& keys) {
        return drawn("..@... ...... MM.... ......",
                     tile("mud", 'M', keys) + item("food", "keep = 1\ngrow = 1\narea = [0, 2, 3, 2]") +
                         item("ant", "paths = [[[2, 2], [3, 2]]]") + "[goal]\nsurvive_ms = 9000");
    };
    EXPECT_THAT(problems_in(with_tile("")),
                ElementsAre(HasSubstr("no cell to spawn on: nothing appears on a path")));
    EXPECT_THAT(problems_in(with_tile("spawn = true")), IsEmpty());
    EXPECT_THAT(problems_in(with_tile("becomes = '.'")), IsEmpty());
}

}  // namespace
}  // namespace snakelab
