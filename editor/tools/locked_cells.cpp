#include "editor/tools/locked_cells.hpp"

#include <utility>

#include "editor/document/runs.hpp"
#include "engine/generate/layout_limits.hpp"

namespace snakelab {

int LockedCells::count() const {
    int cells = 0;
    for (const Rect run : runs_) cells += run.width();
    return cells;
}

void LockedCells::unlock_all() {
    runs_.clear();
    off_board_.clear();
}

Result<> LockedCells::follow_edit(const Draft& draft) {
    const Transform move = std::exchange(moved_, draft.moved).inverse().then(draft.moved);
    const Rect old_board = std::exchange(board_, draft.level.map.bounds());
    if (move(old_board).size() != board_.size()) {
        const bool had_locks = !empty() || !off_board_.empty();
        unlock_all();
        if (had_locks) return fail("The locked cells were unlocked, as the board has another size");
    } else if (move != Transform()) {
        std::vector<Cell> cells = std::exchange(off_board_, {});
        for (const Rect run : runs_) for_each_cell(run, [&](Cell cell) { cells.push_back(cell); });
        CellMask mask(board_.width(), board_.height());
        for (const Cell cell : cells) {
            if (board_.contains(move(cell)))
                mask[move(cell)] = 1;
            else
                off_board_.push_back(move(cell));
        }
        runs_ = runs_where(board_, [&](Cell cell) { return mask[cell] != 0; });
    }
    return {};
}

void LockedCells::set(const CellSet& cells, std::uint8_t locked) {
    Rect bounds = cells.bounds().joined({0, 0, 0, 0});
    for (const Rect run : runs_) bounds = bounds.joined(run);
    CellMask mask = mask_of(runs_, bounds);
    for (const Rect run : cells.runs()) paint(mask, run, locked);
    runs_ = runs_where(mask.bounds(), [&](Cell cell) { return mask[cell] != 0; });
}

}  // namespace snakelab
