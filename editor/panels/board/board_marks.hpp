#pragma once

#include "editor/panels/board/board_view.hpp"
#include "editor/tools/toolbox.hpp"
#include "engine/history/ghost.hpp"

namespace snakelab {

// What the editor draws over the board. Each costs at most what fits on the screen.

/// A line at the top left of the view.
void mark_note(const BoardView& view, std::string_view note);
void mark_patch(const BoardView& view, const Patch& patch, Colour colour);
/// With a stripe across each cell, which tells it from a selection.
void mark_hatched(const BoardView& view, const Patch& patch, Colour colour, std::string_view label = {});
void mark_rect(const BoardView& view, Rect rect, Colour colour, std::string_view label = {});
void mark_cross(const BoardView& view, Cell cell, Colour colour, float opacity = 1);
void mark_arrow(const BoardView& view, Cell from, Heading heading, Colour colour);
void mark_symmetry(const BoardView& view, Cell board, Symmetry symmetry);
void mark_selection(const BoardView& view, const Selection& selection);
/// The start, the start area, and the chosen kind's spawn area and placed cells.
void mark_places(const BoardView& view, const Level& level, Tool tool, int item_kind);
void mark_path(const BoardView& view, std::span<const Cell> cells, Colour colour, float opacity);
/// The paths of walking items, more plainly than the board shows them in play.
void mark_item_paths(const BoardView& view, const Level& level);
/// The player's path is a violet line, and each rival's is dotted in its own colour.
void mark_ghost(const BoardView& view, const Level& level, const Ghost& ghost, Tick cursor);

}  // namespace snakelab
