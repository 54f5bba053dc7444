#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

/// Drops up to `count` blocks on random cells, but none just ahead of a snake.
void drop_blocks(const GameUpdate& update, int count);

/// Whether a block here would leave the region in one piece, and every portal and respawn usable.
bool can_hold_block(const Rules& rules, const Game& game, Index cell);
void add_dropped_block(const GameUpdate& update, Index cell);

/// Into how many groups a cell's open sides fall. `open` is its eight neighbours clockwise from above, where
/// a corner counts only if the side before it is open.
int open_groups(const std::array<bool, 8>& open);

}  // namespace snakelab
