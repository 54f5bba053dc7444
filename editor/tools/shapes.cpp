#include "editor/tools/shapes.hpp"

#include <cmath>

namespace snakelab {
namespace {

/// The cells of row `y` whose middles lie in the ellipse; empty above and below it.
Rect ellipse_row(Rect box, int y) {
    if (box.empty() || y < box.y0 || y > box.y1) return {};
    const double height = (y + 0.5 - box.y0) / box.height() * 2 - 1;
    const double inset = box.width() / 2.0 * (1 - std::sqrt(1 - height * height));
    // The middle rows always reach the box, however thin it is.
    const bool middle = std::abs(2 * y - box.y0 - box.y1) <= 1;
    const int cells = middle ? 0 : std::min(static_cast<int>(std::lround(inset)), (box.width() - 1) / 2);
    return {box.x0 + cells, y, box.x1 - cells, y};
}

}  // namespace

Rect brush_at(Cell cell, int size) {
    return Rect::sized(cell - Cell{(size - 1) / 2, (size - 1) / 2}, {size, size});
}

std::vector<Cell> line_cells(Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (int x = 0, y = 0; from != to; cells.push_back(from)) {
        if (std::int64_t{1 + 2 * x} * down < std::int64_t{1 + 2 * y} * across) {
            from.x += to.x > from.x ? 1 : -1;
            ++x;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            ++y;
        }
    }
    return cells;
}

Patch line_patch(Cell from, Cell to, int size) {
    Patch patch;
    for (const Cell cell : line_cells(from, to)) patch.push_back(brush_at(cell, size));
    return patch;
}

Patch rectangle_patch(Rect box, int thickness) {
    if (thickness == 0 || 2 * thickness >= std::min(box.width(), box.height())) return {box};
    const auto [x0, y0, x1, y1] = box;
    const int in = thickness - 1;
    return {{x0, y0, x1, y0 + in}, {x0, y1 - in, x1, y1}, {x0, y0, x0 + in, y1}, {x1 - in, y0, x1, y1}};
}

Patch ellipse_patch(Rect box, int thickness) {
    Patch patch;
    for (int y = box.y0; y <= box.y1; ++y) {
        const Rect row = ellipse_row(box, y);
        // The hole is what a square brush can reach without leaving the ellipse, so the outline has no
        // diagonal gaps.
        const Rect above = ellipse_row(box, y - thickness);
        const Rect below = ellipse_row(box, y + thickness);
        const int left = std::max(above.x0, below.x0) + thickness;
        const int right = std::min(above.x1, below.x1) - thickness;
        if (thickness == 0 || above.empty() || below.empty() || left > right)
            patch.push_back(row);
        else
            patch.insert(patch.end(), {{row.x0, y, left - 1, y}, {right + 1, y, row.x1, y}});
    }
    return patch;
}

Patch flood_patch(const Level& level, Cell from) {
    Tiles tiles = level.map.tiles();
    Patch patch;
    if (!tiles.contains(from)) return patch;
    const Tile wanted = tiles[from];
    const Tile taken = wanted == Tile::block ? Tile::empty : Tile::block;
    const int width = tiles.width();
    const int height = tiles.height();
    const auto take_run = [&](Cell cell) {
        if (wraps_x(level.walls) && (cell.x < 0 || cell.x == width)) cell.x = (cell.x + width) % width;
        if (!tiles.contains(cell) || tiles[cell] != wanted) return;
        Rect run = Rect::spanning(cell, cell);
        while (run.x0 > 0 && tiles[{run.x0 - 1, cell.y}] == wanted) --run.x0;
        while (run.x1 + 1 < width && tiles[{run.x1 + 1, cell.y}] == wanted) ++run.x1;
        paint(tiles, run, taken);
        patch.push_back(run);
    };
    take_run(from);
    for (std::size_t done = 0; done < patch.size();) {
        const Rect run = patch[done++];
        take_run({run.x0 - 1, run.y0});
        take_run({run.x1 + 1, run.y0});
        for (int y : {run.y0 - 1, run.y0 + 1}) {
            if (wraps_y(level.walls)) y = (y + height) % height;
            for (int x = run.x0; x <= run.x1 && y >= 0 && y < height; ++x)
                if (tiles[{x, y}] == wanted) take_run({x, y});
        }
    }
    return patch;
}

}  // namespace snakelab
