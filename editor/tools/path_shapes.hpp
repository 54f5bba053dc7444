#pragma once

#include "engine/level/paths.hpp"

namespace snakelab {

// What a gesture makes of a path. Each result has only straight runs.

inline bool is_loop(const ItemPath& path) { return path.size() > 2 && path.front() == path.back(); }
/// Whether `cell` is on any of its runs.
bool passes(const ItemPath& path, Cell cell);

/// Goes on to `cell`, with a bend if that is out of line. Of the two bends it takes one that `level` leaves
/// clear.
ItemPath extended(const Level& level, ItemPath path, Cell cell);
/// A neighbouring corner slides along its other run, so that a rectangle stays one. Other neighbours stay,
/// and are reached by a bend.
ItemPath with_point_moved(ItemPath path, std::size_t point, Cell to);
/// A loop opens there. Elsewhere the neighbours are joined the other way round. Empty if no run is left.
ItemPath without_point(ItemPath path, std::size_t point);

}  // namespace snakelab
