#pragma once

#include "engine/game/snake_move.hpp"

namespace snakelab {

// How snakes come on to the board and leave it, in a level with rivals.

/// Lays out a rival at its start, as far as the cells are vacant. Its head's cell must be.
void lay_rival(const GameUpdate& update, Snake& snake);

/// Makes it a rival that is off the board, and comes in as soon as it can. It keeps its score.
void await_entry(const Rules& rules, const Game& game, Snake& snake);

/// From when a snake that is off the board may come in; `never` if it stays away.
Milliseconds entry_due_ms(const Rules& rules, const Game& game, const Snake& snake);

/// Lets in the rivals that are due. One waits while its start is taken, or a head is near it.
void bring_in_rivals(const GameUpdate& update);

/// Takes the `dead`, whose `fate` is set, off the board, and leaves their remains. If no person's snake is
/// left, the last ones stay where they crashed.
void remove_dead(const GameUpdate& update, SnakeSet dead, Progress& progress);

bool has_living_person(const Rules& rules, const Game& game);

/// Sets `Game::lead`, and returns whether that has changed it.
bool choose_leader(const Rules& rules, Game& game);

}  // namespace snakelab
