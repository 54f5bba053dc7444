#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

// Keeps `Game::squares`, and the counts that go with it, in step with what is on the board.

/// Lays out the empty board for the game's region, with its tiles as they start.
void lay_out_board(const GameUpdate& update);
void lay_out_snakes(const GameUpdate& update);
void lay_out_items_and_blocks(const GameUpdate& update);

void set_square(const GameUpdate& update, Index cell, Square value);
inline void add_segment(const GameUpdate& update, Index cell) {
    set_square(update, cell, update.game.squares[cell] + 1);
}
inline void remove_segment(const GameUpdate& update, Index cell) {
    set_square(update, cell, update.game.squares[cell] - 1);
}
/// Keeps what is on the cell.
void set_tile(const GameUpdate& update, Index cell, Tile tile);
void add_item(const GameUpdate& update, Item item);
/// The same for one that is known to be `stranded` or not.
void put_item(const GameUpdate& update, const Item& item);
/// On to a vacant cell.
void move_item(const GameUpdate& update, int position, Index to);
/// The last item takes its position.
void remove_item(const GameUpdate& update, int position);

}  // namespace snakelab
