#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/level/level.hpp"

namespace snakelab {

/// The moves between two cells of a board with nothing on it, across edges that wrap.
class Taxicab {
public:
    explicit Taxicab(const Level& level)
        : round_trip_{level.width() * (wraps_x(level.walls) ? 1 : 2),
                      level.height() * (wraps_y(level.walls) ? 1 : 2)} {}

    int operator()(Cell a, Cell b) const {
        const int dx = std::abs(a.x - b.x);
        const int dy = std::abs(a.y - b.y);
        return std::min(dx, round_trip_.x - dx) + std::min(dy, round_trip_.y - dy);
    }

private:
    Cell round_trip_;  ///< The moves round each axis; for one that does not wrap, too many to be a shortcut.
};

}  // namespace snakelab
