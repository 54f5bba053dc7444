#pragma once

#include <string>

#include "editor/panels/board/board_view.hpp"

namespace snakelab {

// Who is who in a game of several snakes.

/// A badge and a score for each snake. It leaves the cursor on its line.
void snake_scores(const GameView& shown);
/// "Player 1: Arrows · Player 2: W A S D"
std::string who_steers_line(const GameView& shown);
/// For a card: a row for each of several people, with the snake's colour and what steers it. Nothing for a
/// person alone.
void who_steers_rows(const GameView& shown);
float who_steers_height(const Level& level);
/// A badge beside each person's head.
void mark_people(const BoardView& view, const GameView& shown);

}  // namespace snakelab
