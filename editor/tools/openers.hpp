#pragma once

#include "engine/level/level.hpp"

namespace snakelab {

/// What a tile's `solid` formula counts, for showing on the board.
struct Openers {
    Patch doors;  ///< The tile's own cells; none if it counts nothing.
    Patch cells;  ///< Those of the tiles that it counts, and those where its items are placed.
    std::vector<int> item_kinds;
};

Openers openers_of(const Level& level, Tile door);

}  // namespace snakelab
