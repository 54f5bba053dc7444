#pragma once

#include "engine/level/level.hpp"

namespace snakelab {

/// Gives the level a new size and moves everything in it by `shift`. The map and the areas are cut to
/// the board. A start, portal or placed item that ends up outside is kept, for `validate` to report.
void reframe(Level& level, Cell size, Cell shift = {});

}  // namespace snakelab
