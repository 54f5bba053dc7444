#pragma once

#include "engine/game/board.hpp"

namespace snakelab {

enum class Terrain : std::uint8_t {
    ordinary,
    unreachable,  ///< Floor outside the region.
    dead_end,     ///< A snake that comes here cannot get away again.
    corridor,     ///< One cell wide.
};

/// What each cell of a board is like to drive on, following wrapping and portals.
struct Survey {
    Grid<Terrain> terrain;
    int blocks = 0;
    int region = 0;
    int unreachable = 0;
    int dead_ends = 0;
    int corridors = 0;
    /// Cells with one neighbour. A body that fills the region must end in each.
    std::vector<Cell> tips;
    /// How many more cells one colour of the chequerboard has; none if a move can keep its colour.
    std::optional<int> colour_surplus;
};

Survey survey(const Board& board);

}  // namespace snakelab
