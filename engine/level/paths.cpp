#include "engine/level/paths.hpp"

namespace snakelab {

std::vector<Cell> round_of(const ItemPath& path) {
    std::vector<Cell> cells{path.front()};
    for (const Cell corner : path)
        while (cells.back() != corner) {
            const Cell left = corner - cells.back();
            cells.push_back(cells.back() + Cell{std::clamp(left.x, -1, 1), std::clamp(left.y, -1, 1)});
        }
    if (cells.size() == 1) return cells;
    if (path.front() == path.back())
        cells.pop_back();
    else
        for (std::size_t i = cells.size() - 2; i > 0; --i) cells.push_back(Cell(cells[i]));
    return cells;
}

}  // namespace snakelab
