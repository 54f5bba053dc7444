#pragma once

#include "engine/level/places.hpp"
#include "engine/level/symmetry.hpp"

namespace snakelab {

/// A square brush, centred on `cell`.
Rect brush_at(Cell cell, int size);
/// Each cell shares an edge with the next, so that no snake could seem to slip through.
std::vector<Cell> line_cells(Cell from, Cell to);
Patch line_patch(Cell from, Cell to, int size);
/// `thickness` 0 is filled.
Patch rectangle_patch(Rect box, int thickness);
Patch ellipse_patch(Rect box, int thickness);
/// The cells that are joined to `from` by the same tile, over wrapping edges too.
Patch flood_patch(const Level& level, Cell from);

}  // namespace snakelab
