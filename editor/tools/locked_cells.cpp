#include "editor/tools/locked_cells.hpp"

#include "editor/document/runs.hpp"
#include "engine/generate/layout_limits.hpp"

namespace snakelab {

int LockedCells::count() const {
    int cells = 0;
    for (const Rect run : runs_) cells += run.width();
    return cells;
}

void LockedCells::set(const CellSet& cells, std::uint8_t locked) {
    Rect bounds = cells.bounds().joined({0, 0, 0, 0});
    for (const Rect run : runs_) bounds = bounds.joined(run);
    CellMask mask = mask_of(runs_, bounds);
    for (const Rect run : cells.runs()) paint(mask, run, locked);
    runs_ = runs_where(mask.bounds(), [&](Cell cell) { return mask[cell] != 0; });
}

}  // namespace snakelab
