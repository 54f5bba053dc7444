#pragma once

#include <span>
#include <vector>

#include "engine/base/geometry.hpp"

namespace snakelab {

/// One value for each cell of a rectangle, row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T fill = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_ - 1, height_ - 1}; }
    bool contains(Cell c) const { return bounds().contains(c); }

    T& operator[](Cell c) { return values_[c.y * width_ + c.x]; }
    const T& operator[](Cell c) const { return values_[c.y * width_ + c.x]; }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }
    std::span<T> row(int y) { return values().subspan(y * width_, width_); }
    std::span<const T> row(int y) const { return values().subspan(y * width_, width_); }

    /// Copies `source` so that its top left lands on `corner`, less what falls outside.
    void paste(const Grid& source, Cell corner) {
        const Rect area = source.bounds().moved(corner).clipped(bounds());
        if (area.empty()) return;
        for (int y = area.y0; y <= area.y1; ++y)
            std::copy_n(&source[Cell{area.x0, y} - corner], area.width(), &(*this)[{area.x0, y}]);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

/// A set of cells, as rectangles that may overlap each other and the board's edge.
using Patch = std::vector<Rect>;

template <class T>
void paint(Grid<T>& grid, Rect rect, T value) {
    rect = rect.clipped(grid.bounds());
    for (int y = rect.y0; y <= rect.y1 && !rect.empty(); ++y)
        std::fill_n(&grid[{rect.x0, y}], rect.width(), value);
}

}  // namespace snakelab
