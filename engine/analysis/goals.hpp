#pragma once

#include "engine/analysis/survey.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// Proofs that a way to win is closed. No proof does not mean that it is open.
struct GoalBars {
    std::vector<std::string> goals;  ///< One sentence for each goal that cannot be met.
    bool all_goals = false;          ///< No goal is left; also true where the level sets none.
    std::string filling;             ///< Why the region cannot be filled; empty if there is no proof.
};

GoalBars find_goal_bars(const Rules& rules, const Survey& survey);

}  // namespace snakelab
