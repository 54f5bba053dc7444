#pragma once

#include "engine/bots/aims.hpp"
#include "engine/game/game.hpp"

namespace snakelab {

inline constexpr int never_pushed_there = max_cells;

/// For each cell, the fewest pushes that would take a box from there to a tile of these kinds that has no box
/// yet, with every door open and nothing in the way.
std::vector<int> pushes_to(const Board& board, const Game& game, Kinds tiles);

}  // namespace snakelab
