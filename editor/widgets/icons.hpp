#pragma once

#include <imgui.h>

#include <string_view>

#include "engine/base/geometry.hpp"

namespace snakelab {

/// The arrows are in the order of `Heading`.
enum class Icon : std::uint8_t {
    up,
    right,
    down,
    left,
    play,
    pause,
    step_back,
    step,
    mark_back,
    mark,
    restart,
    dice,
    fit,
    grid,
    flip_across,
    flip_down,
    rotate,
    trash,
    plus,
    folder,
    tick,
    warning,
    cross,
    dot,
};

constexpr Icon arrow_icon(Heading heading) {
    return static_cast<Icon>(static_cast<int>(Icon::up) + static_cast<int>(heading));
}

/// An icon's strokes on a 16×16 grid, with semicolons between them. Each is a letter and its numbers: L line,
/// P outline, F filled (convex, clockwise), C circle, D disc.
struct IconStrokes {
    IconStrokes(Icon icon);
    explicit IconStrokes(std::string_view own) : strokes(own) {}

    std::string_view strokes;
};

void draw_icon(IconStrokes icon, ImVec2 centre, float size, ImU32 colour);

}  // namespace snakelab
