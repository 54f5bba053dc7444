#pragma once

#include "editor/document/document.hpp"

/// What can be done with a document's selection. Nothing is lost off the edge: the selection is pushed back
/// onto the board, which grows if it must.
namespace snakelab {

/// The selected cells of the level as it is now.
Piece selected_piece(const Document& document);

/// Previews the selection with its top left at `corner`; the caller commits or cancels.
Result<> drag_selection(Document& document, Cell corner);
Result<> nudge_selection(Document& document, Cell by);
Result<> flip_selection(Document& document, bool left_right);
/// A quarter turn clockwise. With every cell selected, the board itself turns.
Result<> rotate_selection(Document& document);
/// Removes all that the selection holds. A portal goes with either of its ends.
Result<> erase_selection(Document& document);

/// Pastes with the top left at `pointer`. Without one, or with one in the gap that the piece's cut has left
/// selected, it goes back where it came from. Returns what was left out or replaced, as a line for the user.
Result<std::string> paste(Document& document, Piece piece, std::optional<Cell> pointer);

}  // namespace snakelab
