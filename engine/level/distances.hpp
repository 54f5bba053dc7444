#pragma once

#include <algorithm>
#include <cmath>

#include "engine/base/colour.hpp"

namespace snakelab {

/// The sum of the differences in red, green and blue.
inline int colour_distance(Colour a, Colour b) {
    int sum = 0;
    for (const int shift : {0, 8, 16})
        sum += std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255));
    return sum;
}

// Signed distances for drawing: how far a point is outside a figure, and negative inside.

/// Centred on the origin.
inline double box_distance(double x, double y, double half_width, double half_height) {
    const double dx = std::abs(x) - half_width;
    const double dy = std::abs(y) - half_height;
    return std::hypot(std::max(dx, 0.0), std::max(dy, 0.0)) + std::min(std::max(dx, dy), 0.0);
}

inline double rounded_square_distance(double x, double y, double half_side, double radius) {
    return box_distance(x, y, half_side - radius, half_side - radius) - radius;
}

/// To the line from `x0`, `y0` to `x1`, `y1`.
inline double line_distance(double x, double y, double x0, double y0, double x1, double y1) {
    const double ex = x1 - x0;
    const double ey = y1 - y0;
    const double along = std::clamp(((x - x0) * ex + (y - y0) * ey) / (ex * ex + ey * ey), 0.0, 1.0);
    return std::hypot(x - x0 - along * ex, y - y0 - along * ey);
}

}  // namespace snakelab
