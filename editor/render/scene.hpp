#pragma once

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"
#include "engine/level/board_theme.hpp"

namespace snakelab {

/// A moment of a game, as it should be drawn.
struct Scene {
    const Rules& rules;
    const Game& game;
    const BoardTheme& theme;
    /// While this stays the same, the game has only played forward under one level.
    std::uint64_t revision = 0;
    /// How far the snakes have slid into their cells, from 0 to 1.
    double motion = 1;
    SnakeSet tail_slides = 0;  ///< Those whose tail slides too.
    SnakeSet entered = 0;      ///< Those that have only just come on to the board, and do not slide.
};

}  // namespace snakelab
