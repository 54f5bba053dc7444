#pragma once

#include <array>

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// For each new rival, its old position, or -1. It is the one with the same start; or else, where the number
/// of rivals stays, the one that stood in its place in the list.
std::vector<int> match_rivals(const std::vector<Rival>& before, const std::vector<Rival>& after);

/// Whether all of the snake would be on `level`'s board.
bool lies_on(const Game& game, const Snake& snake, const Level& level);

/// Gives a game that was played under `before` the snakes that `after` has, without looking at its squares. A
/// rival that is new, has a new start or no longer fits is left off the board with no fate, for
/// `await_entry`. Returns how much longer the edit has made each.
std::array<int, max_snakes> carry_rivals(const Level& before, const Rules& after, Game& game);

}  // namespace snakelab
