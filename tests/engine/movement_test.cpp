#include <gmock/gmock.h>

#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

TEST(Walls, SolidOnesAreFatalAndLeaveTheBodyWhereItWas) {
    Match match(drawn("..@. ....", no_food));
    EXPECT_EQ(match.ticks(2).picture(), ".ooH ....");
    EXPECT_EQ(match.game.cause, Cause::wall);
    EXPECT_EQ(match.ticks(3).game.tick, 2);
}

TEST(Walls, EachModeWrapsItsOwnAxes) {
    const Level level = drawn("..@ ... ...", no_food);
    for (const auto& [walls, across, down] : {std::tuple{"solid", false, false},
                                              {"wrap", true, true},
                                              {"wrap-x", true, false},
                                              {"wrap-y", false, true}}) {
        const Level wrapped = with(level, {std::string("board.walls=") + walls, "snake.length=1"});
        EXPECT_EQ(Match(wrapped).keys("R").game.player_head(), (across ? Cell{0, 0} : Cell{2, 0})) << walls;
        EXPECT_EQ(Match(wrapped).keys("U").game.player_head(), (down ? Cell{2, 2} : Cell{2, 0})) << walls;
    }
}

TEST(Blocks, AreFatal) { EXPECT_EQ(Match(drawn("..@# ....")).ticks(1).game.cause, Cause::block); }

TEST(Tail, MayBeFollowedOnlyIfItMoves) {
    const Level level = with(drawn("...@ ....", no_food), {"snake.length=4"});
    EXPECT_EQ(Match(level).keys("D,L,U").picture(), "..Ho ..oo");
    EXPECT_EQ(Match(with(level, {"snake.tail=solid"})).keys("D,L,U").game.cause, Cause::self);
}

TEST(Tail, IsSolidWhileTheSnakeGrows) {
    const Level level = with(drawn("@. ..", no_food), {"snake.length=5"});
    Match match(with(drawn("@.. ...", no_food), {"snake.length=5"}));
    EXPECT_EQ(match.keys("R,D,L,U").game.cause, Cause::self);
    EXPECT_EQ(Match(level).keys("R,D,L").game.cause, Cause::full);
}

TEST(SelfCollision, CanBeSwitchedOff) {
    const Level level = with(drawn("....@. ...... ......", no_food), {"snake.length=5"});
    EXPECT_EQ(Match(level).keys("D,L,U").game.cause, Cause::self);
    Match crossing(with(level, {"snake.self_collision=false"}));
    EXPECT_EQ(crossing.keys("D,L,U,R,R").picture(), "...ooH ...oo. ......");
}

Level open_field(const std::string& turns) {
    return with(drawn("..... ..... ..@.. ..... .....", no_food), {"snake.length=1", "input.turns=" + turns});
}

TEST(Turns, AReversalIsRefusedEvenAtLengthOne) {
    for (const char* turns : {"queue", "first", "last"})
        EXPECT_EQ(Match(open_field(turns)).keys("L").game.player_head(), (Cell{3, 2})) << turns;
}

TEST(Turns, QueueHoldsThreeAndMakesOneATick) {
    Match match(open_field("queue"));
    EXPECT_EQ(match.keys("RULDR").game.player_head(), (Cell{2, 1}));
    EXPECT_EQ(match.ticks(3).game.player_head(), (Cell{1, 3}));
}

TEST(Turns, FirstTakesTheFirstRealTurn) {
    EXPECT_EQ(Match(open_field("first")).keys("RUD,").game.player_head(), (Cell{2, 0}));
}

TEST(Turns, LastTakesTheLastKeyThatIsNoReversal) {
    EXPECT_EQ(Match(open_field("last")).keys("UDL").game.player_head(), (Cell{2, 3}));
    EXPECT_EQ(Match(open_field("last")).keys("UR").game.player_head(), (Cell{3, 2}));
}

TEST(StepOnKey, AddsOnlyTheTimeThatPassed) {
    Match match(with(open_field("queue"), {"input.step_on_key=true"}));
    EXPECT_EQ(match.keys("U@120").game.time_ms, 120);
    EXPECT_EQ(match.keys("U").game.time_ms, 420);
    EXPECT_EQ(Match(open_field("queue")).keys("U@120").game.time_ms, 300);
}

TEST(Start, LaysOutWhatFitsAndGrowsTheRest) {
    Match match(with(drawn("#.@.... .......", no_food), {"snake.length=4"}));
    EXPECT_EQ(match.picture(), "#oH.... .......");
    EXPECT_EQ(match.ticks(3).picture(), "#.oooH. .......");
}

TEST(Start, ARandomOneHasRoomBehindAndAhead) {
    for (int seed = 1; seed <= 50; ++seed)
        EXPECT_EQ(Match(drawn("..#.. ....# .#...", no_food), seed).game.player_head(), (Cell{2, 1}));
}

TEST(Start, FromHereHasTheChosenLengthAndSpeed) {
    const Rules rules(sized(12, 12));
    Game game;
    start(rules, game, {1, Placement{{6, 6}, Heading::up, 40, 30}});
    EXPECT_EQ(game.player_head(), (Cell{6, 6}));
    EXPECT_EQ(game.player().length(), 40);
    EXPECT_EQ(game.tick_ms, 100);
}

TEST(Portals, OneWayLeadsToItsExitAndKeepsTheHeading) {
    Match match(drawn("..@.... .......", std::string(no_food) + "[[portal]]\nfrom = [3, 0]\nto = [5, 1]"));
    EXPECT_EQ(match.ticks(2).picture(), "..o.... .....oH");
}

TEST(Portals, TwoWayComesOutPastThePartnerInTheSameLane) {
    const Level level =
        with(drawn("......... @........ ......... .........",
                   std::string(no_food) + "[[portal]]\nfrom = [1, 0]\nto = [4, 2]\nsize = 2\ntwo_way = true"),
             {"snake.length=1"});
    EXPECT_EQ(Match(level).ticks(1).game.player_head(), (Cell{6, 3}));
    EXPECT_EQ(Match(level).keys("R,U,L").game.player_head(), (Cell{0, 0}));
}

TEST(Goals, EachKindWins) {
    const Level level = drawn("..@....... ..........",
                              "[[item]]\nname = 'food'\nat = [[3, 0], [4, 0], [5, 0]]\ngrow = 1\nscore = 5");
    for (const char* goal : {"goal.eaten=2", "goal.score=10", "goal.length=5", "goal.survive_ms=600"}) {
        Match match(with(level, {goal}));
        EXPECT_TRUE(match.ticks(1).game.playing()) << goal;
        EXPECT_EQ(match.ticks(1).game.cause, Cause::goal) << goal;
    }
    EXPECT_EQ(Match(with(level, {"goal.time_limit_ms=600"})).ticks(5).game.cause, Cause::time);
    EXPECT_EQ(Match(with(level, {"goal.time_limit_ms=600", "goal.eaten=2"})).ticks(5).game.status,
              Status::won);
}

TEST(Goals, FillingTheRegionWinsButAnEditDoesNot) {
    const Level level = drawn("..@#. ###.#", "[[item]]\nname = 'food'\nkeep = 1\ngrow = 1");
    EXPECT_EQ(Match(with(drawn(".@#. ..#."), {"snake.length=2"})).keys("D,L,U,R,D,L,U,R").game.cause,
              Cause::full);
    Match match(with(drawn("@.. ...", no_food), {"snake.length=4"}));
    match.keys("R,D,L").edit(with(drawn("@.# ..#", no_food), {"snake.length=4"}));
    EXPECT_TRUE(match.keys("U,R").game.playing());
    EXPECT_EQ(Match(level).game.free, 0);
}

}  // namespace
}  // namespace snakelab
