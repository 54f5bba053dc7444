#pragma once

#include "engine/level/level.hpp"
#include "engine/level/symmetry.hpp"

namespace snakelab {

// Steps that make a sketched layout playable. Each keeps a symmetry that the tiles have.

/// Of the cells that mirror each other, the first in reading order decides.
void make_symmetric(Tiles& tiles, Symmetry symmetry);
/// Digs short tunnels until all floor is one piece.
void connect_floor(Tiles& tiles, Symmetry symmetry);
/// Fills floor that has at most one floor neighbour, until there is none.
void fill_dead_ends(Tiles& tiles);

}  // namespace snakelab
