#pragma once

#include "engine/base/transform.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

// Arrows and one-way gates point somewhere, so they turn when their cells are flipped or rotated.

/// `kind` with its `turn` and `enter` turned, and nothing else.
TileKind pointed(TileKind kind, const Transform& transform);

/// For some cells of a board: the tile that is the same as `tile` but for where it points. If the level has
/// no such kind, it is added. That fails at the limit of kinds, and the level must then be dropped.
Result<Tile> turned_tile(Level& level, Tile tile, const Transform& transform);

/// For the whole board: turns the kinds themselves, so that formulas go on counting the same cells. Headings
/// in their names, and letters such as ^ and (, follow unless two kinds would then share one.
void turn_tile_kinds(Level& level, const Transform& transform);

}  // namespace snakelab
