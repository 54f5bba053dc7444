#pragma once

#include "engine/level/level.hpp"
#include "engine/level/symmetry.hpp"

namespace snakelab {

/// What the designer asks of any new blocks.
struct LayoutLimits {
    Patch locked;  ///< Cells that stay as they are.
    /// With `none`, the symmetry that the level's blocks have.
    Symmetry symmetry = Symmetry::none;

    friend bool operator==(const LayoutLimits&, const LayoutLimits&) = default;
};

/// 1 for each cell that is in some set.
using CellMask = Grid<std::uint8_t>;
CellMask mask_of(const Patch& patch, Rect board);

/// The fullest symmetry of the blocks; `none` if there are none.
Symmetry symmetry_of(const Map& map);
/// The one that `limits` ask for.
inline Symmetry symmetry_for(const Level& level, const LayoutLimits& limits) {
    return limits.symmetry != Symmetry::none ? limits.symmetry : symmetry_of(level.map);
}

/// The blocks that hang together with any of `seeds`, side to side or corner to corner, the nearest first.
std::vector<Cell> blocks_joined_to(const Map& map, std::span<const Cell> seeds);

/// The cells that must not change: the locked ones, the level's tiles, and each wall that holds a door or a
/// gate, which would mean nothing without it.
CellMask fixed_cells(const Level& level, const LayoutLimits& limits);
/// Where no new block may go: on those, close to a fixed wall, in the `clearings`, or where the snake runs
/// before a person can react.
CellMask cells_to_keep_free(const Level& level, const LayoutLimits& limits);

}  // namespace snakelab
