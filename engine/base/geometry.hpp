#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace snakelab {

/// A place on the board, from 0 at the top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// A rectangle of cells. Both corners are inside it.
struct Rect {
    int x0 = 0;
    int y0 = 0;
    int x1 = -1;
    int y1 = -1;

    static constexpr Rect spanning(Cell a, Cell b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }
    static constexpr Rect sized(Cell corner, Cell size) {
        return {corner.x, corner.y, corner.x + size.x - 1, corner.y + size.y - 1};
    }
    constexpr int width() const { return x1 - x0 + 1; }
    constexpr int height() const { return y1 - y0 + 1; }
    constexpr Cell corner() const { return {x0, y0}; }
    constexpr Cell size() const { return {width(), height()}; }
    constexpr bool empty() const { return x1 < x0 || y1 < y0; }
    constexpr bool contains(Cell c) const { return c.x >= x0 && c.x <= x1 && c.y >= y0 && c.y <= y1; }
    constexpr bool contains(Rect r) const { return contains(r.corner()) && contains(Cell{r.x1, r.y1}); }
    constexpr Rect moved(Cell by) const { return {x0 + by.x, y0 + by.y, x1 + by.x, y1 + by.y}; }
    constexpr Rect clipped(Rect to) const {
        return {std::max(x0, to.x0), std::max(y0, to.y0), std::min(x1, to.x1), std::min(y1, to.y1)};
    }
    /// The smallest rectangle that holds both.
    constexpr Rect joined(Rect with) const {
        return {std::min(x0, with.x0), std::min(y0, with.y0), std::max(x1, with.x1), std::max(y1, with.y1)};
    }
    constexpr Rect grown(int by) const { return {x0 - by, y0 - by, x1 + by, y1 + by}; }
    constexpr Cell nearest(Cell c) const { return {std::clamp(c.x, x0, x1), std::clamp(c.y, y0, y1)}; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// Calls `visit(Cell)` for each cell of `rect`, in reading order.
template <class Visit>
constexpr void for_each_cell(Rect rect, Visit visit) {
    for (int y = rect.y0; y <= rect.y1; ++y)
        for (int x = rect.x0; x <= rect.x1; ++x) visit(Cell{x, y});
}

/// In clockwise order.
enum class Heading : std::uint8_t { up, right, down, left };

inline constexpr std::array all_headings{Heading::up, Heading::right, Heading::down, Heading::left};
inline constexpr std::array<std::string_view, 4> heading_names{"up", "right", "down", "left"};

constexpr std::string_view name_of(Heading h) { return heading_names[static_cast<int>(h)]; }
constexpr Heading turned(Heading h, int quarters_clockwise) {
    return static_cast<Heading>((static_cast<int>(h) + quarters_clockwise) & 3);
}
constexpr Heading opposite(Heading h) { return turned(h, 2); }
/// A set of headings.
using Sides = std::uint8_t;
inline constexpr Sides all_sides = 15;
constexpr Sides bit(Heading h) { return static_cast<Sides>(1U << static_cast<int>(h)); }

constexpr Cell offset(Heading h) {
    constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return offsets[static_cast<int>(h)];
}

}  // namespace snakelab
