#pragma once

#include "editor/panels/board/board_view.hpp"
#include "editor/tools/toolbox.hpp"

namespace snakelab {

/// For each snake that has just left the board, a fading trace of its body, and a cross on what it hit.
void mark_crashes(const BoardView& view, const Level& level, const Game& game);
/// Outlines the start of each rival that is off the board.
void mark_absent_rivals(const BoardView& view, const Level& level, const Game& game);
/// The same for every rival, and more boldly for the `chosen` one. The game may be of another level.
void mark_all_rival_starts(const BoardView& view, const Level& level, const Game& game, int chosen);
/// What a press of the rival tool on `cell` would place, or why it would be refused.
void mark_rival_tool(const BoardView& view, const Level& level, const ToolOptions& options, Cell cell);

/// Where a death is marked: on what the snake hit, but never on another snake, which may have won.
Cell cross_cell(const Game& game, const Snake& snake);

}  // namespace snakelab
