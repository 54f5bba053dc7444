#pragma once

#include "engine/analysis/formula_proofs.hpp"
#include "engine/game/rules.hpp"
#include "engine/game/survey.hpp"

namespace snakelab {

/// Proofs that a way to win is closed. No proof does not mean that it is open.
struct Proofs {
    std::vector<std::string> goals;    ///< One sentence for each goal that cannot be met.
    bool all_goals = false;            ///< No goal is left; also true where the level sets none.
    std::string filling;               ///< Why the region cannot be filled; empty if there is no proof.
    std::vector<Zone> fillable_rooms;  ///< Those whose filling would win, and has no proof against it.
    std::vector<ShutTile> shut_tiles;
};

Proofs find_proofs(const Rules& rules, const Survey& survey);

}  // namespace snakelab
