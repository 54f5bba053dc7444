#pragma once

#include <span>
#include <vector>

#include "engine/analysis/summary.hpp"

namespace snakelab {

/// One game with one food at a time: where the head and the food were before each move.
struct FoodTrack {
    struct Step {
        Cell head;
        Cell food;
    };
    std::vector<Step> steps;
};

/// What a track says about how somebody plays.
struct PlayCounts {
    int foods = 0;
    int moves = 0;     ///< Up to the last food, like `distance` and `turns`.
    int distance = 0;  ///< The Manhattan distances to each food as it appeared.
    int turns = 0;
    int aimed = 0;  ///< Turns toward the food, within three cells of its row or column.
    int missed = 0;
};
PlayCounts count_play(const FoodTrack& track);

struct PlayFigures {
    double median_foods = 0;
    double moves_a_cell = 0;  ///< All moves to food, over all distances to it.
    double turns_a_food = 0;
    double miss_rate = 0;
};
PlayFigures play_figures(std::span<const PlayCounts> games);

/// Games from seed 1 on, under the rules of the public recordings that docs/difficulty.md names.
std::vector<PlayCounts> play_as_recorded(const BotChoice& player, int tick_ms, int games);

}  // namespace snakelab
