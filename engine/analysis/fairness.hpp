#pragma once

#include <vector>

#include "engine/analysis/summary.hpp"

namespace snakelab {

/// `level` as a contest of its starts. Each snake is a person, has one life and leaves no remains, as the
/// player does. Where there is no goal, the last one alive wins.
Level contest_of_starts(Level level);

/// How often each start wins when one bot plays them all.
struct Fairness {
    int games = 0;
    std::vector<int> wins;  ///< By position in `Game::snakes`. Snakes that meet a goal in one tick all win.
    int draws = 0;          ///< Games that nobody won, those that were cut off among them.

    double win_rate(int snake) const { return of_start(snake).win_rate(); }
    /// The 95% interval.
    Range win_interval(int snake) const { return of_start(snake).win_interval(); }
    Summary of_start(int snake) const { return {.games = games, .won = wins[snake]}; }
};

/// Of a batch on `contest_of_starts(level)`.
Fairness fairness_of(const Level& level, std::span<const Outcome> outcomes);

/// Plays that batch. It fails where the bot cannot play the level.
Result<Fairness> measure_fairness(const Rules& rules, BatchPlan plan, const std::stop_token& stop = {},
                                  const BatchProgress& progress = {});

}  // namespace snakelab
