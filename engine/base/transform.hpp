#pragma once

#include "engine/base/geometry.hpp"

namespace snakelab {

/// Any mix of flips, quarter turns and moves of the grid.
struct Transform {
    Cell right{1, 0};  ///< What a step to the right becomes.
    Cell down{0, 1};
    Cell shift;

    static constexpr Transform move(Cell by) { return {.shift = by}; }
    static constexpr Transform flip(bool x, bool y) { return {{x ? -1 : 1, 0}, {0, y ? -1 : 1}}; }
    /// Clockwise.
    static constexpr Transform quarter_turn() { return {{0, 1}, {-1, 0}}; }

    constexpr Cell operator()(Cell cell) const { return step(cell) + shift; }
    constexpr Rect operator()(Rect rect) const {
        return Rect::spanning((*this)(rect.corner()), (*this)(Cell{rect.x1, rect.y1}));
    }
    constexpr Heading operator()(Heading heading) const {
        return *std::ranges::find(all_headings, step(offset(heading)), offset);
    }

    constexpr bool swaps_axes() const { return right.x == 0; }
    constexpr Transform then(Transform next) const {
        return {next.step(right), next.step(down), next(shift)};
    }
    constexpr Transform inverse() const {
        const Transform back{{right.x, down.x}, {right.y, down.y}};
        return move(Cell{} - shift).then(back);
    }
    /// The same flips and turns, with the move that puts the top left of `rect`'s image on `corner`.
    constexpr Transform placing(Rect rect, Cell corner) const {
        return then(move(corner - (*this)(rect).corner()));
    }

    friend constexpr bool operator==(const Transform&, const Transform&) = default;

private:
    constexpr Cell step(Cell by) const {
        return {right.x * by.x + down.x * by.y, right.y * by.x + down.y * by.y};
    }
};

/// `rect`, moved as little as it takes to lie in `room`. If it is too large, their top left corners meet.
constexpr Rect pushed_into(Rect rect, Rect room) {
    return Rect::sized({std::max(std::min(rect.x0, room.x1 + 1 - rect.width()), room.x0),
                        std::max(std::min(rect.y0, room.y1 + 1 - rect.height()), room.y0)},
                       rect.size());
}

}  // namespace snakelab
