#pragma once

#include "engine/level/board_theme.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// Reads "#rrggbb", "#rgb" or a common name such as "orange".
std::optional<Colour> parse_colour(std::string_view text);
std::string colour_text(Colour colour);

struct ItemLook {
    Colour colour;
    Shape shape;  ///< Never `automatic`.
};

/// Where a kind names no colour or shape, its position in the level picks one, so that kinds differ.
ItemLook item_look(const Level& level, int kind, const BoardTheme& theme);
/// How far the point is outside the shape (negative inside), in cells from the middle of a cell.
double shape_distance(Shape shape, double x, double y);

}  // namespace snakelab
