#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

/// Moves the region to the zone of `head`, which has just left it.
void follow_head(const GameUpdate& update, Index head);

/// Whether this floor cell is in the region or beyond it.
bool can_reach(const Rules& rules, const Game& game, Index cell);

/// Whether the snake has filled all that it could still reach.
bool fills_region(const Rules& rules, const Game& game, const Snake& snake);

}  // namespace snakelab
