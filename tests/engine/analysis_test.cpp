#include <gmock/gmock.h>

#include "engine/analysis/tuning.hpp"
#include "engine/analysis/winnable.hpp"
#include "engine/history/timeline.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

std::string problems_of(const Level& level) {
    const Rules rules(level);
    std::string text;
    for (const Finding& finding : check_level(rules).findings)
        if (finding.is_problem) text += std::string(finding.check) + ": " + finding.message + '\n';
    return text;
}

Survey survey_of(const Level& level) { return survey(Board(level), level); }

/// u unreachable, d dead end, c corridor.
std::string terrain_of(const Level& level) {
    const Survey found = survey_of(level);
    std::string text;
    for_each_cell(level.map.bounds(), [&](Cell cell) {
        if (cell.x == 0 && cell.y > 0) text += ' ';
        text += level.map[cell] == Tile::block ? '#' : ".udc"[static_cast<int>(found.terrain[cell])];
    });
    return text;
}

Winnable answer_for(const Level& level) {
    const Rules rules(level);
    return can_be_won(rules, check_level(rules));
}

TEST(Surveys, TellDeadEndsFromCorridorsAndCutOffCells) {
    EXPECT_EQ(terrain_of(drawn("..@.....#. ..##..#.#. #.####.###")), "..cc..dd#u ..##..#d#u #d####u###");
}

TEST(Surveys, FollowWrappingAndPortals) {
    EXPECT_EQ(terrain_of(drawn("..@#.. ...#..", "walls = 'wrap-x'")), "...#.. ...#..");
    const std::string portal = "[[portal]]\nfrom = [0, 2]\nto = [6, 1]\n";
    EXPECT_EQ(survey_of(drawn("..@.#.... ....#.... ....#....", portal)).unreachable, 0);
    EXPECT_EQ(survey_of(drawn("....#.... ....#..@. ....#....", portal)).unreachable, 11);
    EXPECT_EQ(survey_of(drawn("..@.#.... ....#.... ....#....", portal + "two_way = true")).unreachable, 0);
    EXPECT_EQ(
        survey_of(drawn("..@... ...... #.#### #.####", "[[portal]]\nfrom = [1, 3]\nto = [4, 0]")).dead_ends,
        0);
}

TEST(Checks, FindEachKindOfProblem) {
    const Level good = with(drawn("......... ..@...... ......... ........."), {"goal.eaten=5"});
    EXPECT_EQ(problems_of(good), "");
    EXPECT_THAT(problems_of(with(good, {"speed.tick_ms=50"})), HasSubstr("fatal after 350 ms"));
    EXPECT_THAT(problems_of(with(good, {"item.food.total=4"})), HasSubstr("too few items"));
    EXPECT_THAT(problems_of(with(good, {"goal.length=37"})), HasSubstr("too few cells"));
    EXPECT_THAT(problems_of(with(good, {"speed.tick_ms=700 - 100 * length"})), HasSubstr("gives 0 after 4"));
    EXPECT_EQ(problems_of(with(good, {"speed.tick_ms=900 - 100 * length"})), "");
    EXPECT_THAT(problems_of(with(good, {"item.food.score=1 / (eaten - 2)"})), HasSubstr("item.food.score"));
    EXPECT_THAT(problems_of(with(drawn("..@...#. ......#."), {"item.food.at=[7, 0]"})),
                testing::AllOf(HasSubstr("unreachable: 2 cells"), HasSubstr("item: 1 placed")));
    EXPECT_THAT(problems_of(drawn("..@...#. ......##", "[[portal]]\nfrom = [7, 0]\nto = [4, 1]")),
                HasSubstr("Portal 1 cannot be entered"));
}

TEST(Checks, FindAPortalWithOneEndWalledUpAndPlacedItemsBeyondTheSupply) {
    const std::string portal = "[[portal]]\nfrom = [4, 2]\nto = [7, 1]\ntwo_way = true\n[goal]\neaten = 1";
    EXPECT_THAT(problems_of(drawn("..@....... .......#.. ..........", portal)),
                HasSubstr("Portal 1 cannot be entered"));
    EXPECT_THAT(problems_of(with(sized(9, 9), {"item.food.at=[[1, 1], [2, 2]]", "item.food.total=1"})),
                HasSubstr("Only 1 of the 2"));
}

TEST(Checks, ADeadEndWithoutSpawnsIsNoProblem) {
    EXPECT_THAT(problems_of(with(drawn("..@... ...... ####.#"), {"goal.eaten=3"})), HasSubstr("death trap"));
    EXPECT_EQ(problems_of(with(drawn("..@... ...... ####,#"), {"goal.eaten=3"})), "");
}

TEST(CanItBeWon, YesComesWithAWinningGame) {
    for (const Level& level : {sized(6, 6), shipped("garden")}) {
        const Winnable winnable = answer_for(level);
        ASSERT_EQ(winnable.answer, Answer::yes);
        EXPECT_EQ(Timeline(winnable.win).game().status, Status::won);
    }
}

TEST(CanItBeWon, NoComesWithItsReason) {
    for (const auto& [level, reason] :
         {std::pair{drawn("#.@... ...... ...... .....#"), "parity"},
          {drawn("#.##.# ...... ..@... ......"), "dead ends"},
          {with(sized(6, 6), {"item.food.total=3", "goal.eaten=4"}), "too few items"}}) {
        const Winnable winnable = answer_for(level);
        EXPECT_EQ(winnable.answer, Answer::no);
        EXPECT_THAT(winnable.reason, HasSubstr(reason));
    }
}

TEST(CanItBeWon, WithoutAWinOrAProofItSaysNotFound) {
    EXPECT_EQ(answer_for(with(sized(60, 60), {"goal.eaten=20", "goal.time_limit_ms=9000"})).answer,
              Answer::not_found);
}

TEST(Summaries, GiveTheWilsonIntervalHistogramsAndSurvival) {
    std::vector<Outcome> games(100, {.status = Status::won, .time_ms = 10'000, .score = 19});
    std::fill_n(games.begin(), 40, Outcome{.status = Status::lost, .time_ms = 4000, .score = 3});
    EXPECT_NEAR(summarise(games).win_interval().min, 0.502, 0.001);
    EXPECT_NEAR(summarise(games).win_interval().max, 0.691, 0.001);
    EXPECT_THAT(score_histogram(games, 5).counts, testing::ElementsAre(40, 0, 0, 60));
    const std::vector<Point> alive = survival_curve(games, 11);
    EXPECT_EQ(std::tuple(alive[3].y, alive[4].y, alive[10].y), std::tuple(1, 0.6, 0.6));
}

TEST(Tuning, ReachesATargetAndHoldsOnOtherSeeds) {
    const Tuning tuning =
        must(tune(shipped("campaign/meadow"), {"speed.start", {5, 60}}, 0.6, {.games = 500}));
    ASSERT_TRUE(tuning.reached) << tuning.report;
    EXPECT_NEAR(summarise(must(run_batch(Rules(tuning.level), {.seed = 900'000})).outcomes).win_rate(), 0.6,
                0.07);
}

TEST(Tuning, SaysWhenTheRangeCannotReachTheTarget) {
    const Level level = shipped("campaign/meadow");
    EXPECT_THAT(must(tune(level, {"speed.start", {3, 6}}, 0.3, {.games = 100})).report,
                HasSubstr("cannot reach"));
    EXPECT_THAT(error_of(tune(level, {"board.walls", {1, 2}}, 0.3, {})), HasSubstr("one number"));
    EXPECT_THAT(error_of(parse_variation("speed.start=5")), HasSubstr("MIN..MAX"));
}

TEST(Checks, GoByAFormulasValueAndNotByItsSpelling) {
    const Level level = with(drawn(",,@,,,,, ,,,,,,,,"), {"goal.eaten=1", "item.food.at=[5, 0]",
                                                          "item.food.keep=0", "item.food.area=4,0,7,1"});
    ASSERT_EQ(problems_of(level), "");
    for (const std::string setting : {"keep", "per_minute", "quota", "drop_blocks"}) {
        for (const char* zero : {"0.0", "00", "-0", "(0)", "1 - 1", "false"}) {
            Level typed = level;
            must(Setting::find(typed, "item.food." + setting)->set(typed, std::string(zero)));
            EXPECT_EQ(problems_of(typed), "") << setting << " = " << zero;
        }
    }
}

TEST(Tuning, PlaysEnoughGamesToChooseTheNearerOfTwoNeighbours) {
    const Level level = with(sized(12, 12), {"goal.eaten=5", "speed.tick_ms=70"});
    std::vector<double> rates;
    for (int goal = 2; goal <= 12; ++goal)
        rates.push_back(summarise(must(run_batch(Rules(with(level, {"goal.eaten=" + std::to_string(goal)})),
                                                 {.games = 20'000, .seed = 1'000'000}))
                                      .outcomes)
                            .win_rate());
    for (const std::uint64_t seed : {1, 5000, 77'000}) {
        for (const int goal : {4, 7}) {
            const double target = std::lerp(rates[goal - 2], rates[goal - 1], 0.25);
            EXPECT_EQ(
                must(tune(level, {"goal.eaten", {2, 12}}, target, {.games = 50, .seed = seed})).best.value,
                goal)
                << seed;
        }
    }
}

TEST(Tuning, ScalesAFormulaAndKeepsItsShape) {
    const Level level = shipped("campaign/furnace");
    const Tuning tuning = must(tune(level, {"speed.tick_ms", {60, 200}}, 0.6, {.games = 100}));
    ASSERT_TRUE(tuning.reached) << tuning.report;
    EXPECT_THAT(tuning.level.tick_ms, testing::StartsWith('(' + level.tick_ms + ") * "));
    EXPECT_THAT(tuning.report, HasSubstr(tuning.level.tick_ms));
    EXPECT_EQ(Match(tuning.level).game.tick_ms, tuning.best.value);
    const Tuning again = must(tune(tuning.level, {"speed.tick_ms", {100, 110}}, 0.99, {.games = 20}));
    EXPECT_THAT(again.level.tick_ms, testing::StartsWith('(' + level.tick_ms + ") * 1"));
}

TEST(Tuning, RefusesAKeyThatMakesNoDifference) {
    const Level level = with(sized(12, 12), {"goal.eaten=5", "speed.tick_ms=100"});
    EXPECT_THAT(error_of(tune(level, {"speed.start", {5, 40}}, 0.6, {})), HasSubstr("no formula uses speed"));
    EXPECT_THAT(error_of(sweep(level, {"item.food.speed", {5, 40}}, 3, {})),
                HasSubstr("no formula uses speed"));
    EXPECT_THAT(error_of(tune(level, {"item.food.total", {50, 90}}, 0.6, {.games = 20})),
                HasSubstr("any difference"));
}

TEST(Tuning, RefusesWhatItCouldOnlyDoWrongly) {
    const Level level = with(sized(12, 12), {"goal.eaten=5", "item.food.speed=speed + 0.5"});
    EXPECT_THAT(error_of(tune(level, {"item.food.speed", {10, 20}}, 0.6, {})),
                HasSubstr("its own last result"));
    EXPECT_THAT(error_of(tune(level, {"snake.length", {2.2, 2.8}}, 0.6, {})), HasSubstr("no whole number"));
}

}  // namespace
}  // namespace snakelab
