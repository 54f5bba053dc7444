#pragma once

#include "engine/analysis/batch.hpp"
#include "engine/base/numbers.hpp"

namespace snakelab {

struct Summary {
    int games = 0;
    int won = 0;
    int lost = 0;
    int cut_off = 0;
    Tick steps = 0;
    double mean_score = 0;
    double mean_length = 0;
    double mean_seconds = 0;  ///< Of game time.
    std::array<int, cause_names.size()> causes{};

    double win_rate() const { return games > 0 ? static_cast<double>(won) / games : 0; }
    /// The 95% Wilson interval.
    Range win_interval() const;
};
Summary summarise(std::span<const Outcome> outcomes);

/// Bars of one round width.
struct Histogram {
    double first = 0;
    double width = 1;
    std::vector<int> counts;
};
Histogram score_histogram(std::span<const Outcome> outcomes, int most_bars);
/// In seconds of game time.
Histogram duration_histogram(std::span<const Outcome> outcomes, int most_bars);

/// The share of games not yet lost, against seconds of game time.
std::vector<Point> survival_curve(std::span<const Outcome> outcomes, int points);

}  // namespace snakelab
