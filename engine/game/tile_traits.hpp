#pragma once

#include "engine/game/squares.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// What a tile kind is like to drive on, less what its formulas decide from tick to tick.
struct TileTraits {
    Sides enter = all_sides;  ///< Without the heading that is against `turn`.
    std::optional<Heading> turn;
    bool steer = true;
    Square square = 0;  ///< Of a cell of this kind with nothing on it.
    std::optional<Tile> becomes;

    friend bool operator==(const TileTraits&, const TileTraits&) = default;
};

/// One for each tile kind of a valid level.
std::vector<TileTraits> traits_of(const Level& level);

}  // namespace snakelab
