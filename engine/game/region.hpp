#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

/// Moves the region to where the leader's head is, after that has left it or tiles have changed the ways.
void update_region(const GameUpdate& update);

/// Whether this floor cell is in the region or beyond it.
bool can_reach(const Rules& rules, const Game& game, Index cell);

/// Whether the cell has an item that can be picked up and lived through.
bool is_edible(const Rules& rules, const Game& game, Index cell);

/// Whether the snake has filled all that it could still reach.
bool fills_region(const Rules& rules, const Game& game, const Snake& snake);

}  // namespace snakelab
