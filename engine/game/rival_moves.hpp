#pragma once

#include "engine/game/snake_move.hpp"

namespace snakelab {

/// Moves all living snakes at once, judges their collisions together, and takes the dead away.
void move_snakes(const GameUpdate& update, Progress& progress);

}  // namespace snakelab
