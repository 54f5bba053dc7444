#include "engine/level/parameters.hpp"

#include <gmock/gmock.h>

#include "engine/analysis/pace.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/level/completion.hpp"
#include "engine/level/relevance.hpp"
#include "engine/level/validate.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(ParameterEdits, ANumberGetsANameAndARangeFromWhatItDoes) {
    Level level = with(sized(10, 10), {"speed.tick_ms=max(60, 250 - 4 * length) / 1"});
    const Setting tick = must(Setting::find(level, "speed.tick_ms"));
    for (const int which : {2, 0, 0, 0}) must(make_parameter(level, tick, which));
    EXPECT_EQ(level.tick_ms, "max(tick_min, tick_base - tick_per_length * length) / tick_divisor");
    EXPECT_THAT(level.parameters,
                ElementsAre(Parameter{"tick_per_length", 4, 0, 10}, Parameter{"tick_min", 60, 0, 200},
                            Parameter{"tick_base", 250, 0, 500}, Parameter{"tick_divisor", 1, 0.1, 2}));
    EXPECT_FALSE(make_parameter(level, tick, 0));
    EXPECT_THAT(parameters_in(level, "tick_base + tick_min * tick_base"), ElementsAre(1, 2));
}

TEST(ParameterEdits, MakingAndRemovingThemChangesNoGame) {
    int made = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Level plain = with_random_mechanics(random_level_of_size(random, 6, 12), random);
        const Game expected = Match(plain).keys("RRDDLURRDD").game;
        Level level = plain;
        for (const auto& [setting, text] : formulas_of(plain))
            if (!setting.number(plain) && !numbers_in(text).empty() && make_parameter(level, setting, 0))
                ++made;
        must(validate(level));
        EXPECT_TRUE(Match(level).keys("RRDDLURRDD").game == expected) << seed;
        for (Comments comments; !level.parameters.empty();) remove_parameter(level, comments, 0);
        must(validate(level));
        EXPECT_TRUE(Match(level).keys("RRDDLURRDD").game == expected) << seed;
    }
    EXPECT_GT(made, 60);
}

TEST(ParameterEdits, ANegativeOneLeavesItsNumberInBrackets) {
    Level level = sized(10, 10, "[params]\nx = -3\n[speed]\ntick_ms = 'X ^ 2 * length'");
    Comments comments;
    remove_parameter(level, comments, 0);
    EXPECT_EQ(level.tick_ms, "(-3) ^ 2 * length");
}

TEST(ParameterEdits, ABadNameIsRefusedAsAName) {
    const Level level = sized(10, 10, "[params]\nx = 90\n[speed]\ntick_ms = 'x + length'");
    EXPECT_EQ(with(level, {"params.x.name=Base"}).tick_ms, "base + length");
    for (const auto& [name, cause] : {std::pair{"my x", "only letters"}, {"floor", "already"}}) {
        Level renamed = level;
        EXPECT_THAT(error_of(apply_settings(renamed, std::array{std::string("params.x.name=") + name})),
                    HasSubstr(cause));
    }
}

TEST(ParameterEdits, ASliderGivesRoundValuesWithinItsEnds) {
    EXPECT_EQ(round_in({0, 10}, 0.312), 0.3);
    EXPECT_EQ(round_in({0, 500}, 243), 245);
    EXPECT_EQ(round_in({1, 500}, 1.2), 1);
}

TEST(ParameterEdits, SpeedIsDeadInATurnBasedLevelUntilSomethingCountsTime) {
    const Level puzzle = with(sized(10, 10), {"input.turn_based=true"});
    for (const char* name : {"speed.start", "speed.tick_ms"}) {
        const Setting setting = must(Setting::find(puzzle, name));
        EXPECT_FALSE(can_vary(puzzle, setting));
        for (const char* timed :
             {"goal.time_limit_ms=5000", "goal.lose_when=since(food) < 1", "item.food.per_minute=3"})
            EXPECT_TRUE(can_vary(with(puzzle, {timed}), setting)) << timed;
    }
}

TEST(ParameterEdits, TheSpeedCurveCountsTheFoodThatItEats) {
    const Rules rules(with(sized(10, 10), {"speed.tick_ms=200 - 10 * got(food) + left(food)"}));
    std::vector<int> ticks;
    project_pace(rules, 0, [&](const Variables& now) {
        ticks.push_back(*tick_length(rules, now));
        return ticks.size() < 3;
    });
    EXPECT_THAT(ticks, ElementsAre(201, 191, 181));
}

/// The cursor is at the bar, before and after.
std::vector<std::string> completed(std::string typed) {
    const Level level = sized(10, 10, R"toml(
[params]
lead = 2
[[tile]]
name = "door"
letter = "D"
[[item]]
name = "key"
[[item]]
name = "Red (big) key")toml");
    const std::size_t cursor = typed.find('|');
    std::vector<std::string> results;
    for (Completion& each : completions_at(level, typed.erase(cursor, 1), cursor))
        results.push_back(each.formula.insert(each.cursor, "|"));
    return results;
}

TEST(Completions, AWordOffersParametersVariablesCountersAndFunctions) {
    EXPECT_THAT(completed("1 + L|"), ElementsAre("1 + lead|", "1 + length|", "1 + left(|", "1 + log(|"));
    EXPECT_THAT(completed("max(sc|x, 2)"), ElementsAre("max(score|, 2)"));
    EXPECT_THAT(completed("ce|x(2)"), ElementsAre("ceil(|2)"));
    for (const char* nothing : {"|", "length|", "2e|", "1 + |", "zz|", "got(key)|", "got(key|)"})
        EXPECT_THAT(completed(nothing), ElementsAre()) << nothing;
}

TEST(Completions, ACounterOffersTheKindsThatItCounts) {
    EXPECT_THAT(completed("on(|"), ElementsAre("on(door)|"));
    EXPECT_THAT(completed("got(|"), ElementsAre("got(key)|", "got('Red (big) key')|"));
    EXPECT_THAT(completed("got('red (b|"), ElementsAre("got('Red (big) key')|"));
    EXPECT_THAT(completed("since(k|ex) < 2"), ElementsAre("since(key)| < 2"));
    EXPECT_THAT(completed("max(got(k|, 2)"), ElementsAre("max(got(key)|, 2)"));
}

}  // namespace
}  // namespace snakelab
