#pragma once

#include "editor/panels/board/board_view.hpp"

namespace snakelab {

/// For each snake that has just left the board, a fading trace of its body, and a cross on what it hit.
void mark_crashes(const BoardView& view, const Level& level, const Game& game);
/// An outline where a rival starts, with its number.
void mark_rival_start(const BoardView& view, const Level& level, const Rival& rival, int number,
                      Colour colour);
/// The starts of the rivals that are off the board, or of `all`.
void mark_rival_starts(const BoardView& view, const Level& level, const Game& game, bool all);

}  // namespace snakelab
