#pragma once

#include <array>

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// Whether all of the snake would be on `level`'s board.
bool lies_on(const Game& game, const Snake& snake, const Level& level);

/// Gives a game that was played under `before` the snakes that `after` has, without looking at its squares. A rival
/// that is new, has a new start or no longer fits is left off the board with no fate, for `await_entry`. Returns how
/// much longer the edit has made each.
std::array<int, max_snakes> carry_rivals(const Level& before, const Rules& after, Game& game);

}  // namespace snakelab
