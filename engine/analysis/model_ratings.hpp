#pragma once

#include "engine/analysis/summary.hpp"

namespace snakelab {

inline constexpr std::array player_models{BotKind::novice, BotKind::regular, BotKind::expert};

/// One figure for how a player does on a level.
struct Rating {
    int games = 0;
    double value = 0;
    Range interval;  ///< Of 95%.
};

/// The player models side by side, on the same seeds.
struct ModelRatings {
    bool of_wins = true;  ///< The values are win rates. With no goal and no win they are mean scores.
    std::array<Rating, player_models.size()> ratings;
};

/// Plays `plan` with each model in place of its bot, for at most so many seconds each. If that bot is one of
/// them, games that it has already `played` are taken as they are.
Result<ModelRatings> rate_models(const Rules& rules, const BatchPlan& plan, double seconds,
                                 const std::stop_token& stop = {}, std::span<const Outcome> played = {});

}  // namespace snakelab
