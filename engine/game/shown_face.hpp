#pragma once

#include "engine/game/game.hpp"
#include "engine/level/tile_face.hpp"

namespace snakelab {

/// How a cell's tile looks just now. One that shuts under the body stays open until the body has left.
inline TileFace shown_face(const Game& game, Index cell, const TileFigure& figure) {
    const Square there = game.squares[cell];
    if (figure.shuts && (game.solid >> kind_of(game.tiles[cell]) & 1) != 0 && !square::has_body(there))
        return TileFace::shut;
    return square::is_loaded(there) && has_face(figure, TileFace::pressed) ? TileFace::pressed
                                                                           : TileFace::open;
}

}  // namespace snakelab
