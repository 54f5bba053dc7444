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
    /// How far the snake has slid into its cells, from 0 to 1, and whether its tail slides too.
    double motion = 1;
    bool tail_slides = false;
};

}  // namespace snakelab
