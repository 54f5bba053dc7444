#pragma once

#include "engine/analysis/trials.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {

/// A numeric setting, and the values to try for it. Where the setting holds a formula, they are its results
/// at the start of a game, and the whole formula is scaled to give them.
struct Variation {
    std::string setting;
    Range range;
    OffBoard off_board;  ///< What a larger board brings back.
};
/// Reads "KEY=MIN..MAX".
Result<Variation> parse_variation(std::string_view text);

struct Probe {
    double value = 0;
    Summary summary;
};
/// Gets the probes so far in order of value, and the share of the work that is done.
using TuneProgress = std::function<void(std::span<const Probe>, double)>;

/// Plays the same seeds at up to `points` evenly spaced values. Values that make no valid level are left out.
Result<std::vector<Probe>> sweep(const Level& level, const Variation& variation, int points,
                                 const BatchPlan& plan, const std::stop_token& stop = {},
                                 const TuneProgress& progress = {});

struct Tuning {
    bool reached = false;
    Probe best;   ///< The closest value, with its figures on fresh seeds.
    Level level;  ///< With that value.
    std::vector<Probe> probes;
    std::string report;  ///< The result in a sentence or two.
};

/// Searches for the value at which the bot wins the share `target` of its games.
Result<Tuning> tune(const Level& level, const Variation& variation, double target, const BatchPlan& plan,
                    const std::stop_token& stop = {}, const TuneProgress& progress = {});

}  // namespace snakelab
