#pragma once

#include "engine/level/board_theme.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

// A snake is named by its number: 0 for the player, and from 1 on for `Level::rivals`.

/// That of its head, and of whatever stands for it beside the board.
Colour snake_colour(const Level& level, int snake, const BoardTheme& theme);
/// What its body fades to.
Colour tail_colour(const Level& level, int snake, const BoardTheme& theme);

/// A rival wears its number on a disc of this radius, in cells, so that it is known without its colour.
inline constexpr double badge_radius = 0.35;
/// How far the point is outside that digit, in cells from the middle of the disc.
double digit_distance(int snake, double x, double y);

}  // namespace snakelab
