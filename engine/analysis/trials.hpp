#pragma once

#include "engine/analysis/summary.hpp"
#include "engine/level/comment.hpp"

namespace snakelab {

/// How far a confirmed win rate may be from its target.
inline constexpr double target_tolerance = 0.05;
/// Such as "within 5 points of 60%".
std::string within_tolerance_of(std::string_view rate);

/// Half the width of the win rate's interval.
double margin_of(const Summary& summary);

/// Such as "41% of 2000 games (39 to 43%)".
std::string rate_text(const Summary& summary);

/// A level with something changed.
struct Variant {
    std::string change;  ///< In words.
    Level level;
    Comments comments;
};

/// A variant, and its games so far on one run of seeds.
struct Trial {
    Variant variant;
    std::vector<Outcome> outcomes;
    Summary summary;
    /// Its games say nothing: the bot cannot play it, or too many were cut off.
    bool failed = false;
    /// What its games took, in ticks of a plain level. Unlike seconds, that is the same on any machine.
    double work = 0;

    double work_a_game() const { return work / std::max(summary.games, 1); }
};

/// The work of a game, beyond which a search makes do with fewer.
inline constexpr double costly_game = 12e3;

/// Plays each trial on until it has `plan.games` games, all on the same seeds. One fails if more than the
/// share `most_cut_off` of its games are cut off. The threads never change a result.
void play_trials(std::span<Trial* const> trials, const BatchPlan& plan, double most_cut_off,
                 const std::stop_token& stop);

}  // namespace snakelab
