#pragma once

#include "engine/level/level.hpp"

namespace snakelab {

/// Every cell that an item steps on in one round of its path, from the first: round if the path ends where it
/// began, and otherwise to and fro. The path's runs must be straight.
std::vector<Cell> round_of(const ItemPath& path);

/// Calls `visit(Rect)` for each straight run of each path in the level.
template <class Visit>
void for_each_path_run(const Level& level, Visit visit) {
    for (const ItemKind& item : level.items)
        for (const ItemPath& path : item.paths)
            for (std::size_t i = 0; i < path.size(); ++i)
                visit(Rect::spanning(path[i > 0 ? i - 1 : 0], path[i]));
}

}  // namespace snakelab
