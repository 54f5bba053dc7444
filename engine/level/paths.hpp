#pragma once

#include "engine/level/places.hpp"

namespace snakelab {

/// Every cell that an item steps on in one round of its path, from the first: round if the path ends where it
/// began, and otherwise to and fro. The path's runs must be straight.
std::vector<Cell> round_of(const ItemPath& path);

/// The path through `points`. One that is out of line with the last is reached along the row, and then the
/// column.
ItemPath with_bends(std::span<const Cell> points);
/// The first thing that no path may go through, such as "the block at [3, 4]"; empty if there is none.
std::string obstacle_on(const Level& level, const ItemPath& path);

std::vector<Place> waypoints_of(const ItemPath& path);
/// The path through a thing's waypoints; empty if it has none.
ItemPath path_of(const Thing& thing);
/// All that a thing takes up: its places, or for a path its straight runs.
std::vector<Place> covered_by(const Thing& thing);
/// Whether it is a path through a block. It must lie on the map.
bool runs_into_block(const Thing& thing, const Map& map);

/// Calls `visit(Rect)` for each straight run of each path in the level.
template <class Visit>
void for_each_path_run(const Level& level, Visit visit) {
    for (const ItemKind& item : level.items)
        for (const ItemPath& path : item.paths)
            for (std::size_t i = 0; i < path.size(); ++i)
                visit(Rect::spanning(path[i > 0 ? i - 1 : 0], path[i]));
}

}  // namespace snakelab
