#pragma once

#include "engine/analysis/reach.hpp"

namespace snakelab {

/// A tile kind on the map whose `solid` is a formula, and is true in every game.
struct ShutTile {
    int kind;
    std::string proof;  ///< A sentence.
    Cell cell;          ///< Of what would open it if that is on the board, or else of the tile.
};

std::vector<ShutTile> find_shut_tiles(const Rules& rules, const Reach& reach);

/// Why `goal.when` is never true; empty if there is no proof.
std::string why_goal_formula_fails(const Rules& rules, const Reach& reach);

}  // namespace snakelab
