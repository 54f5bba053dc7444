#pragma once

#include "engine/base/grid.hpp"

namespace snakelab {

/// The cells of `area` for which `holds(Cell)` is true, as pieces of rows.
template <class Test>
Patch runs_where(Rect area, Test holds) {
    Patch runs;
    for_each_cell(area, [&](Cell cell) {
        if (!holds(cell)) return;
        if (!runs.empty() && runs.back().y0 == cell.y && runs.back().x1 + 1 == cell.x)
            ++runs.back().x1;
        else
            runs.push_back(Rect::spanning(cell, cell));
    });
    return runs;
}

}  // namespace snakelab
