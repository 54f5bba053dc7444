#pragma once

#include <cmath>

#include "engine/base/geometry.hpp"

namespace snakelab {

/// Where the board lies in its view. Distances are in pixels from the view's top left.
struct Camera {
    static constexpr float most_scale = 160;

    float x = 0;
    float y = 0;
    float scale = 1;  ///< Pixels a cell.

    static Camera fitting(Cell board, Cell view, float margin) {
        const float room = std::min((view.x - 2 * margin) / board.x, (view.y - 2 * margin) / board.y);
        // Whole pixels keep the cells even.
        const float scale = std::clamp(room >= 4 ? std::floor(room) : room, 0.05F, most_scale);
        return {std::round((view.x - board.x * scale) / 2), std::round((view.y - board.y * scale) / 2),
                scale};
    }

    Cell cell_at(float px, float py) const {
        return {static_cast<int>(std::floor((px - x) / scale)),
                static_cast<int>(std::floor((py - y) / scale))};
    }
    /// Keeps the point under `px`, `py` in place.
    void zoom(float factor, float px, float py, float least_scale) {
        float next = std::clamp(scale * factor, std::min(least_scale, most_scale), most_scale);
        if (next >= 8 && std::round(next) != scale) next = std::round(next);
        x = px - (px - x) * next / scale;
        y = py - (py - y) * next / scale;
        scale = next;
    }
    /// Keeps some of the board in view.
    void hold(Cell board, Cell view) {
        x = std::round(std::clamp(x, view.x / 4.0F - board.x * scale, view.x * 0.75F));
        y = std::round(std::clamp(y, view.y / 4.0F - board.y * scale, view.y * 0.75F));
    }

    friend bool operator==(const Camera&, const Camera&) = default;
};

}  // namespace snakelab
