#include <gmock/gmock.h>

#include "engine/level/relevance.hpp"
#include "engine/level/validate.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

TEST(Relevance, TheStartSpeedCountsOnlyWhereAFormulaReadsIt) {
    const Level level = with(sized(9, 9), {"speed.tick_ms=100", "item.food.speed=speed + 1"});
    EXPECT_FALSE(uses_speed(level));
    EXPECT_TRUE(uses_speed(with(level, {"item.food.score=SPEED"})));
    EXPECT_TRUE(uses_speed(sized(9, 9)));
}

TEST(Relevance, AKeyThatIsSaidToHaveNoEffectChangesNoGame) {
    std::set<std::string_view> tried;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        Random random(seed);
        const Level level =
            with(limited_to(random_level_of_any_sort(random, 4, 8), 60), {"input.turn_based=false"});
        const auto outcomes = [](const Level& played) {
            // A level that the bots refuse has none.
            return run_batch(Rules(played), {.games = 3, .threads = 1}).value_or(Batch{}).outcomes;
        };
        const std::vector<Outcome> expected = outcomes(level);
        for (const Setting& setting : Setting::all(level)) {
            Level changed = level;
            if (why_irrelevant(level, setting).empty() ||
                !setting.set(changed, random_value(setting.field(), level, random)) || !validate(changed))
                continue;
            tried.insert(setting.field().name);
            ASSERT_TRUE(outcomes(changed) == expected) << "seed " << seed << ", " << setting.name();
        }
    }
    EXPECT_GE(tried.size(), 12U);
}

}  // namespace
}  // namespace snakelab
