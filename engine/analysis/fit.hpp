#pragma once

#include "engine/analysis/observed_runs.hpp"
#include "engine/base/numbers.hpp"

namespace snakelab {

inline constexpr int enough_runs = 12;
inline constexpr int enough_foods = 100;

struct FitPlan {
    std::uint64_t seed = 1;
    int threads = 0;    ///< 0 for one a core. It never changes the results.
    double effort = 1;  ///< Scales the number of trial games.
};

struct Fit {
    struct Parameter {
        Range interval;  ///< 95%.
        bool measured =
            false;  ///< If not, the runs say little about it, and it stays near the usual models'.
    };
    /// A figure of the runs that were left out, and what a fit to the others predicts for it.
    struct Check {
        Rate rate;
        double observed = 0;
        double predicted = 0;
        Range interval;  ///< Where 95% of as many games of that player fall, with the fit's own uncertainty.

        bool agrees() const { return observed >= interval.min && observed <= interval.max; }
    };

    Skill skill;  ///< From all runs.
    std::array<Parameter, skill_parameters.size()> parameters;
    int runs = 0;
    int levels = 0;
    int foods = 0;
    int timed_keys = 0;
    int left_out = 0;
    int finished_left_out = 0;  ///< Those that the win rate and the foods a game are checked on.
    std::vector<Check> checks;

    bool too_few() const { return runs < enough_runs || foods < enough_foods; }
};

/// The player model that plays most like the runs. Fails if there are none, or if it is stopped.
Result<Fit> fit_player(const ObservedRuns& observed, const FitPlan& plan = {},
                       const std::stop_token& stop = {}, const FitProgress& progress = {});

}  // namespace snakelab
