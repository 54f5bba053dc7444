#include "engine/analysis/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace snakelab {
namespace {

/// Sums over the pairs of games.
struct Differences {
    int games = 0;
    double sum = 0;
    double squares = 0;
};

template <class Measure>
Differences differences(std::span<const Outcome> first, std::span<const Outcome> second, Measure measure) {
    Differences all{.games = static_cast<int>(std::min(first.size(), second.size()))};
    for (int i = 0; i < all.games; ++i) {
        const double difference = measure(second[i]) - measure(first[i]);
        all.sum += difference;
        all.squares += difference * difference;
    }
    return all;
}

/// That heads and tails differ by `lead` or more in so many tosses. Each binomial coefficient follows from
/// the one before, outward from the largest, so that none overflows.
double chance_of_lead(int tosses, int lead) {
    double all = 0;
    double as_large = 0;
    double ways = 1;
    for (int heads = (tosses + 1) / 2; heads <= tosses && ways > 1e-300; ++heads) {
        const double either_way = 2 * heads == tosses ? ways : 2 * ways;
        all += either_way;
        if (2 * heads - tosses >= lead) as_large += either_way;
        ways *= static_cast<double>(tosses - heads) / (heads + 1);
    }
    return as_large / all;
}

}  // namespace

// If the two levels are alike, each pair's difference is as likely to have one sign as the other. For wins
// that is McNemar's exact test: among the pairs that ended differently, the winner is a coin toss. Linear in
// the games.
BatchDifference compare_wins(std::span<const Outcome> first, std::span<const Outcome> second) {
    const Differences all = differences(
        first, second, [](const Outcome& game) { return game.status == Status::won ? 1.0 : 0.0; });
    return {all.games, all.sum / std::max(all.games, 1),
            chance_of_lead(static_cast<int>(all.squares), static_cast<int>(std::abs(all.sum)))};
}

// The same for scores is a sign-flip test, in its normal approximation: under random signs the sum's variance
// is the sum of the squares.
BatchDifference compare_scores(std::span<const Outcome> first, std::span<const Outcome> second) {
    const Differences all =
        differences(first, second, [](const Outcome& game) { return static_cast<double>(game.score); });
    return {all.games, all.sum / std::max(all.games, 1),
            all.squares > 0 ? std::erfc(std::abs(all.sum) / std::sqrt(2 * all.squares)) : 1};
}

}  // namespace snakelab
