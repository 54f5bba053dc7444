#pragma once

#include <map>

#include "engine/game/board.hpp"

namespace snakelab {

enum class Terrain : std::uint8_t {
    ordinary,
    unreachable,  ///< Floor that no way leads to from the start.
    dead_end,     ///< A snake that comes here cannot get away again.
    corridor,     ///< One cell wide.
};

/// What stands in the way of a body that would cover one zone.
struct Room {
    int cells = 0;
    /// Cells with one neighbour. Such a body must end in each.
    std::vector<Cell> tips;
    /// How many more cells one colour of the chequerboard has; none if a move can keep its colour.
    std::optional<int> colour_surplus = 0;
};

/// What each cell of a board is like to drive on, following wrapping and portals.
struct Survey {
    Grid<Terrain> terrain;
    std::map<Zone, Room> rooms;  ///< The zones that the snake can reach.
    int blocks = 0;
    int reachable = 0;
    int unreachable = 0;
    int dead_ends = 0;
    int corridors = 0;
};

/// `board` must be that of `level`.
Survey survey(const Board& board, const Level& level);

}  // namespace snakelab
