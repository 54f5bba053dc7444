#pragma once

#include <memory>

#include "engine/base/grid.hpp"
#include "engine/base/transform.hpp"

namespace snakelab {

/// Cells in any shape. It never changes, and costs nothing to copy or transform.
class CellSet {
public:
    CellSet() = default;
    /// The cells of `patch` that are on `board`.
    CellSet(const Patch& patch, Rect board);
    explicit CellSet(Rect rect) : CellSet(Patch{rect}, rect) {}

    bool empty() const { return mask_ == nullptr; }
    Rect bounds() const { return bounds_; }
    bool contains(Cell cell) const { return bounds_.contains(cell) && (*mask_)[to_mask_(cell)] != 0; }
    /// All of it.
    bool contains(Rect rect) const;
    /// Any of it.
    bool touches(Rect rect) const;

    CellSet transformed(const Transform& transform) const;
    CellSet clipped(Rect board) const { return board.contains(bounds_) ? *this : CellSet(runs(), board); }
    /// Its cells, as pieces of rows.
    Patch runs() const;

private:
    std::shared_ptr<const Grid<std::uint8_t>> mask_;
    Rect bounds_;
    Transform to_mask_;
};

}  // namespace snakelab
