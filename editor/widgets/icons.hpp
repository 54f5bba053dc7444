#pragma once

#include <imgui.h>

#include "engine/base/geometry.hpp"

namespace snakelab {

/// The first ones are in the order of `Tool`, and the arrows in that of `Heading`.
enum class Icon : std::uint8_t {
    brush,
    eraser,
    line,
    rectangle,
    ellipse,
    fill,
    picker,
    select,
    wand,
    start,
    start_area,
    item,
    spawn_area,
    portal,
    play_from,
    deaths,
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

void draw_icon(Icon icon, ImVec2 centre, float size, ImU32 colour);

}  // namespace snakelab
