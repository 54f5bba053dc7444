#pragma once

#include "engine/level/places.hpp"

namespace snakelab {

/// A set of cells, as rectangles that may overlap each other and the board's edge.
using Patch = std::vector<Rect>;

/// A square brush, centred on `cell`.
Rect brush_at(Cell cell, int size);
/// Each cell shares an edge with the next, so that no snake could seem to slip through.
std::vector<Cell> line_cells(Cell from, Cell to);
Patch line_patch(Cell from, Cell to, int size);
/// `thickness` 0 is filled.
Patch rectangle_patch(Rect box, int thickness);
Patch ellipse_patch(Rect box, int thickness);
/// The cells that are joined to `from` by the same tile, over wrapping edges too.
Patch flood_patch(const Level& level, Cell from);

enum class Symmetry : std::uint8_t { none, left_right, top_bottom, four_way, half_turn };

/// One of the ways in which a symmetry repeats the board.
struct Mirror {
    bool x = false;
    bool y = false;

    /// On a board of this size.
    Transform on(Cell board) const { return Transform::flip(x, y).placing(Rect::sized({}, board), {}); }
    Rect operator()(Rect rect, Cell board) const { return on(board)(rect); }
    Cell operator()(Cell cell, Cell board) const { return on(board)(cell); }
};
/// The first leaves everything where it is.
std::span<const Mirror> mirrors_of(Symmetry symmetry);
/// The patch with its mirror images, cut to the board.
Patch mirrored(const Patch& patch, Symmetry symmetry, Cell board);

template <class T>
void paint(Grid<T>& grid, Rect rect, T value) {
    rect = rect.clipped(grid.bounds());
    for (int y = rect.y0; y <= rect.y1 && !rect.empty(); ++y)
        std::fill_n(&grid[{rect.x0, y}], rect.width(), value);
}

}  // namespace snakelab
