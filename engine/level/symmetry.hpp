#pragma once

#include "engine/base/grid.hpp"
#include "engine/base/transform.hpp"

namespace snakelab {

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

}  // namespace snakelab
