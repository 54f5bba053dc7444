#pragma once

#include "engine/level/board_theme.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

// A snake is named by its number: 0 for the player, and from 1 on for `Level::rivals`.

/// That of its head, and of whatever stands for it beside the board.
Colour snake_colour(const Level& level, int snake, const BoardTheme& theme);
/// What its body fades to.
Colour tail_colour(const Level& level, int snake, const BoardTheme& theme);

/// The number that a snake wears, so that it is known without its colour.
struct Badge {
    int digit = 0;  ///< 0 for none.
    bool dark = false;

    friend bool operator==(const Badge&, const Badge&) = default;
};
/// The number in its name: a bot's on a light disc, and that of one of several people on a dark one.
Badge badge_of(const Level& level, int snake);
/// In cells.
inline constexpr double badge_radius = 0.35;
/// How far the point is outside that digit, in cells from the middle of the disc.
double digit_distance(int digit, double x, double y);

}  // namespace snakelab
