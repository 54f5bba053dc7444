#pragma once

#include "editor/document/selection.hpp"

namespace snakelab {

/// A level with a floating selection put down on it.
struct PasteResult {
    Draft draft;
    Things left_out;  ///< Of a paste: what the level has already, or has no room for.
    Things replaced;  ///< What the level had where the paste's own things now are.
};

/// The size of the board that the selection floats over, which grows if the piece is larger.
Cell board_size_under(const Selection::Floating& floating);
/// Fails if the level has no room for a tile kind that this takes. The level is not validated.
Result<PasteResult> put_down(const Selection::Floating& floating);

/// The piece's level, less all that the piece holds.
Draft level_without(const Piece& piece);

}  // namespace snakelab
