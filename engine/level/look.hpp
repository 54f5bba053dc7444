#pragma once

#include "engine/level/board_theme.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// Reads "#rrggbb", "#rgb" or a common name such as "orange".
std::optional<Colour> parse_colour(std::string_view text);
std::string colour_text(Colour colour);

/// `from`, moved that share of the way to `to`.
Colour mixed(Colour from, Colour to, double share);

/// Keys take these in turn for their bows, and doors show them, so that a pair matches without colour.
inline constexpr std::array emblems{Shape::circle, Shape::diamond, Shape::triangle, Shape::square,
                                    Shape::heart,  Shape::star,    Shape::cross,    Shape::ring};

struct ItemLook {
    Colour colour;
    Shape shape;  ///< Never `automatic`.
    int bow = 0;  ///< For a key, its position in `emblems`.

    friend bool operator==(const ItemLook&, const ItemLook&) = default;
};

/// One for each item kind. Where a kind names no colour or shape, what it does picks one, or else its
/// position in the level, so that kinds differ.
std::vector<ItemLook> item_looks(const Level& level, const BoardTheme& theme);
ItemLook item_look(const Level& level, int kind, const BoardTheme& theme);

/// How far the point is outside the shape (negative inside), in cells from the middle of a cell.
double shape_distance(Shape shape, double x, double y);

// All that items are drawn from, by number: each `Shape`, the boards behind a crate's frame, and a key with
// each bow.
inline constexpr int crate_boards_outline = static_cast<int>(Shape::crate) + 1;
inline constexpr int outline_count = crate_boards_outline + 1 + static_cast<int>(emblems.size());
int outline_of(const ItemLook& look);
/// As `shape_distance`.
double outline_distance(int outline, double x, double y);

}  // namespace snakelab
