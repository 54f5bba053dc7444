#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "engine/base/grid.hpp"

namespace snakelab {

/// Adds to `changed` the part of each row in which the grids differ, with `rim` more cells on every side.
template <class T>
void add_changed_rows(const Grid<T>& grid, const Grid<T>& before, int rim, std::vector<Rect>& changed) {
    const Rect board = grid.bounds();
    if (before.bounds() != board) return changed.push_back(board);
    for (int y = 0; y <= board.y1; ++y) {
        const auto now = grid.row(y);
        const auto was = before.row(y);
        if (std::memcmp(now.data(), was.data(), now.size_bytes()) == 0) continue;
        const auto first = static_cast<int>(std::ranges::mismatch(now, was).in1 - now.begin());
        const auto last =
            static_cast<int>(now.rend() - std::mismatch(now.rbegin(), now.rend(), was.rbegin()).first) - 1;
        changed.push_back(Rect{first, y, last, y}.grown(rim).clipped(board));
    }
}

}  // namespace snakelab
