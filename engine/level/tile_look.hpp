#pragma once

#include "engine/level/look.hpp"

namespace snakelab {

/// What is drawn on a tile, apart from its colour.
struct TileFigure {
    Pattern pattern = Pattern::plain;  ///< Never `automatic`.
    Sides enter = all_sides;
    std::optional<Heading> turn;
    /// What a door or a plate shows, to tell it from others and match it to what works it.
    Shape emblem = Shape::circle;
    bool keyhole = false;  ///< A key opens it.
    bool button = false;   ///< A plate that counts visits, where others feel weight.
    bool shuts = false;    ///< It can be solid.

    friend bool operator==(const TileFigure&, const TileFigure&) = default;
};

struct TileLook {
    Colour colour = 0;
    TileFigure figure;

    friend bool operator==(const TileLook&, const TileLook&) = default;
};

/// One for each tile kind. Where a kind names no pattern or colour, its keys and the formulas that name it
/// pick one. A door takes after the item that opens it, and a plate after the door that it works.
std::vector<TileLook> tile_looks(const Level& level, const BoardTheme& theme);
TileLook tile_look(const Level& level, int kind, const BoardTheme& theme);

}  // namespace snakelab
