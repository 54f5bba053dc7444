#pragma once

#include "engine/level/level.hpp"

namespace snakelab {

/// The row of `width` cells nearest to the start that is plain floor in the start's zone, with a cell of the
/// same all round it. It has no placed item or rival, and keeps out of the line on which the snake starts.
std::optional<Rect> find_clear_row(const Level& level, int width);

}  // namespace snakelab
