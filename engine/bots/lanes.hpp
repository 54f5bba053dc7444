#pragma once

#include "engine/bots/bot.hpp"

namespace snakelab {

/// One-way traffic on a region that is made of whole 2×2 tiles. From each cell one move goes on round its
/// tile, and one crosses to the next tile, going round the gap between tiles.
///
/// Tiles and gaps are both rings of cells. A body can be completed to a tour of the whole region exactly
/// if, whenever it came back to a ring, it did so on the cell after the one that it left it from.
struct Lanes {
    struct Exit {
        Index to = 0;      ///< 0 if there is none.
        int ring = 0;      ///< The ring that this move enters; 0 if it stays in both of its own.
        Index before = 0;  ///< The cell before `to` in that ring.
        Heading heading = Heading::up;
    };
    struct Spot {
        std::array<Exit, 2> exits;
        int tile = 0;
        int gap = 0;
    };

    std::vector<Spot> spots;  ///< By `Index`.
    int rings = 0;            ///< Numbered from 1.
    int first_long_ring = 0;  ///< From this one on, rings run along walls and have more than four cells.
};

/// Clockwise and anticlockwise traffic; none if the region is not one piece made of whole tiles.
std::optional<std::array<Lanes, 2>> find_lanes(const Board& board);

}  // namespace snakelab
