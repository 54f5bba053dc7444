#pragma once

#include "engine/analysis/batch.hpp"

namespace snakelab {

/// How a second batch differs from a first, game by game, over as many games as both have. Games with the
/// same seed share their luck, which makes the test keener; it holds for other seeds too.
struct BatchDifference {
    int games = 0;
    double difference = 0;  ///< The second's mean less the first's.
    double p_value = 1;     ///< How often chance alone gives a difference as large, either way.

    bool is_more_than_chance() const { return p_value < 0.05; }
};

BatchDifference compare_wins(std::span<const Outcome> first, std::span<const Outcome> second);
BatchDifference compare_scores(std::span<const Outcome> first, std::span<const Outcome> second);

}  // namespace snakelab
