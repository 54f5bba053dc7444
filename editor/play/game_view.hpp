#pragma once

#include <span>
#include <string_view>

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

enum class PlayState : std::uint8_t {
    waiting,  ///< For a first key.
    running,
    your_move,  ///< A turn-based game waits for the next key.
    watching,   ///< Running along what was recorded.
    paused,
    over,
};

inline bool is_moving(PlayState state) { return state == PlayState::running || state == PlayState::watching; }

/// What a screen shows of a game, in the editor or in play mode. It is valid until the game next changes.
struct GameView {
    const Rules& rules;
    const Game& game;
    PlayState state = PlayState::waiting;
    /// While this stays the same, the game has only played forward under one level.
    std::uint64_t revision = 0;
    /// How far the snake has slid into the cells of its latest move, from 0 to 1.
    double motion = 1;
    SnakeSet tail_slides = 0;  ///< Those whose tail slides too.
    SnakeSet entered = 0;      ///< Those that have only just come on to the board, and do not slide.
    std::span<const Press> pending_keys;
    std::string_view message;
    /// Why this game sets no best score, to follow "it is"; empty if it can.
    std::string_view why_no_record;
    int gamepads = 0;  ///< Plugged in.

    bool moving() const { return is_moving(state); }
};

}  // namespace snakelab
