#pragma once

#include "engine/analysis/proofs.hpp"

namespace snakelab {

struct Finding {
    /// "unreachable", "dead_end", "corridor", "start", "rival", "item", "portal", "tile", "goal" or
    /// "formula".
    std::string_view check;
    std::string message;
    std::optional<Cell> cell;
    bool is_problem = true;  ///< If not, it is only worth knowing.
};

struct Checks {
    Survey survey;
    Proofs proofs;
    std::vector<Finding> findings;  ///< Problems first.

    int problem_count() const {
        return static_cast<int>(std::ranges::count_if(findings, &Finding::is_problem));
    }
};

/// A start that is fatal sooner than this is a problem.
inline constexpr int least_start_ms = 500;

/// All that can be told about a level without playing it.
Checks check_level(const Rules& rules);

}  // namespace snakelab
