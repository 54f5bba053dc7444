#include <gmock/gmock.h>
#include <bit>

#include "engine/analysis/comparison.hpp"
#include "engine/analysis/model_ratings.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

Outcome ended(bool won, int score = 0) {
    return {.status = won ? Status::won : Status::lost, .score = score};
}

/// Pairs that only the second batch won, that only the first won, and that both won.
BatchDifference compare_counts(int gained, int lost, int same) {
    std::vector<Outcome> first;
    std::vector<Outcome> second;
    for (int i = 0; i < gained + lost + same; ++i) {
        first.push_back(ended(i >= gained));
        second.push_back(ended(i < gained || i >= gained + lost));
    }
    return compare_wins(first, second);
}

TEST(Comparisons, OfWinsAgreeWithCountingEveryWayThatThePairsCouldFall) {
    for (int pairs = 0; pairs <= 13; ++pairs)
        for (int gained = 0; gained <= pairs; ++gained) {
            int as_large = 0;
            for (unsigned way = 0; way < 1U << pairs; ++way)
                as_large += std::abs(2 * std::popcount(way) - pairs) >= std::abs(2 * gained - pairs) ? 1 : 0;
            const BatchDifference comparison = compare_counts(gained, pairs - gained, 5);
            EXPECT_NEAR(comparison.p_value, static_cast<double>(as_large) / (1 << pairs), 1e-12);
            EXPECT_DOUBLE_EQ(comparison.difference, (2.0 * gained - pairs) / (pairs + 5));
        }
    // A lead of 1.96 standard deviations, in more pairs than a binomial coefficient fits a double for.
    EXPECT_NEAR(compare_counts(20'196, 19'804, 0).p_value, 0.05, 0.001);
    EXPECT_EQ(compare_counts(0, 0, 0).p_value, 1);
}

TEST(Comparisons, OfScoresAreNearToTryingEverySign) {
    constexpr std::array gains{3, -1, 4, 1, -5, 9, 2, 6, -5, 3, 5, 8, -2, 7};
    std::vector<Outcome> second;
    second.reserve(gains.size());
    for (const int gain : gains) second.push_back(ended(false, 10 + gain));
    int as_large = 0;
    for (unsigned signs = 0; signs < 1U << gains.size(); ++signs) {
        int sum = 0;
        for (std::size_t i = 0; i < gains.size(); ++i) sum += (signs >> i & 1) != 0 ? gains[i] : -gains[i];
        as_large += std::abs(sum) >= 35 ? 1 : 0;
    }
    const BatchDifference comparison = compare_scores(std::vector(20, ended(false, 10)), second);
    EXPECT_EQ(comparison.games, 14);
    EXPECT_DOUBLE_EQ(comparison.difference, 2.5);
    EXPECT_NEAR(comparison.p_value, static_cast<double>(as_large) / (1 << gains.size()), 0.01);
}

TEST(Comparisons, RaiseAFalseAlarmOneTimeInTwentyAtMost) {
    Random random(1);
    for (const double shared_luck : {0.0, 0.7}) {
        constexpr int trials = 2000;
        std::array<int, 2> alarms{};
        const auto draw = [&] {
            return ended(random.fraction() < 0.6, static_cast<int>(1 / (0.02 + random.fraction())));
        };
        std::vector<Outcome> first(200);
        std::vector<Outcome> second(200);
        for (int trial = 0; trial < trials; ++trial) {
            for (std::size_t i = 0; i < first.size(); ++i) {
                first[i] = draw();
                second[i] = random.fraction() < shared_luck ? first[i] : draw();
            }
            alarms[0] += compare_wins(first, second).is_more_than_chance() ? 1 : 0;
            alarms[1] += compare_scores(first, second).is_more_than_chance() ? 1 : 0;
        }
        // 5% is 100, with a standard deviation of 10. The exact test stays below that.
        EXPECT_THAT(alarms, testing::Each(testing::AllOf(testing::Gt(40), testing::Lt(125))));
    }
}

TEST(Comparisons, TellAFasterLevelFromOtherSeeds) {
    const auto games = [](int tick_ms, std::uint64_t seed) {
        const Level level = with(sized(13, 9), {"goal.eaten=8", "speed.tick_ms=" + std::to_string(tick_ms)});
        return must(run_batch(Rules(level), {{BotKind::regular}, 300, seed})).outcomes;
    };
    const std::vector<Outcome> baseline = games(110, 1);
    const BatchDifference faster = compare_wins(baseline, games(80, 1));
    EXPECT_TRUE(faster.is_more_than_chance() && faster.difference < 0);
    EXPECT_FALSE(compare_wins(baseline, games(110, 1001)).is_more_than_chance());
}

TEST(ModelRatings, AreEachModelsOwnBatchAndScoresWhereThereIsNoGoal) {
    const Level endless = with(sized(13, 9), {"speed.tick_ms=90"});
    const Level level = with(endless, {"goal.eaten=8"});
    const ModelRatings wins = must(rate_models(Rules(level), {.games = 60}, 1000));
    const ModelRatings scores = must(rate_models(Rules(endless), {.games = 60}, 1000));
    EXPECT_TRUE(wins.of_wins && !scores.of_wins);
    for (std::size_t i = 0; i < player_models.size(); ++i) {
        const Summary summary = simulate(level, player_models[i], 60);
        EXPECT_EQ(wins.ratings[i].value, summary.win_rate());
        EXPECT_EQ(wins.ratings[i].interval.min, summary.win_interval().min);
        const Rating& score = scores.ratings[i];
        EXPECT_EQ(score.value, simulate(endless, player_models[i], 60).mean_score);
        EXPECT_THAT(score.interval.max - score.value,
                    testing::AllOf(testing::Gt(0), testing::Lt(score.value / 2)));
    }
    EXPECT_THAT(error_of(rate_models(Rules(with(level, {"input.turn_based=true"})), {}, 1000)),
                testing::HasSubstr("turn-based"));
}

}  // namespace

}  // namespace snakelab
