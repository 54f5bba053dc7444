#include "editor/document/cell_set.hpp"

#include "editor/document/runs.hpp"

namespace snakelab {

CellSet::CellSet(const Patch& patch, Rect board) {
    for (const Rect rect : patch)
        if (const Rect inside = rect.clipped(board); !inside.empty())
            bounds_ = bounds_.empty() ? inside : bounds_.joined(inside);
    if (bounds_.empty()) return;
    to_mask_ = Transform::move(Cell{} - bounds_.corner());
    Grid<std::uint8_t> mask(bounds_.width(), bounds_.height());
    for (const Rect rect : patch) paint<std::uint8_t>(mask, rect.moved(to_mask_.shift), 1);
    mask_ = std::make_shared<const Grid<std::uint8_t>>(std::move(mask));
}

bool CellSet::contains(Rect rect) const {
    for (int y = rect.y0; y <= rect.y1; ++y)
        for (int x = rect.x0; x <= rect.x1; ++x)
            if (!contains(Cell{x, y})) return false;
    return true;
}

bool CellSet::touches(Rect rect) const {
    rect = rect.clipped(bounds_);
    for (int y = rect.y0; y <= rect.y1; ++y)
        for (int x = rect.x0; x <= rect.x1; ++x)
            if (contains(Cell{x, y})) return true;
    return false;
}

CellSet CellSet::transformed(const Transform& transform) const {
    if (empty()) return {};
    CellSet image = *this;
    image.bounds_ = transform(bounds_);
    image.to_mask_ = transform.inverse().then(to_mask_);
    return image;
}

Patch CellSet::runs() const {
    return runs_where(bounds_, [&](Cell cell) { return contains(cell); });
}

}  // namespace snakelab
