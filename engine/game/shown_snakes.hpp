#pragma once

#include <algorithm>

#include "engine/game/game.hpp"

namespace snakelab {

/// Whether its head is drawn in the colour of a crash. A lone snake's is, however it has lost.
inline bool shows_crash(const Game& game, const Snake& snake) {
    return game.has_rivals() ? snake.presence == Presence::crashed : game.status == Status::lost;
}

/// Calls `draw(snake)` for those on the board, the living last: a head may have come on to one that crashed.
template <class Draw>
void for_each_shown_snake(const Game& game, Draw draw) {
    for (const Presence presence : {Presence::crashed, Presence::alive})
        for (const Snake& snake : game.snakes)
            if (snake.presence == presence) draw(snake);
}

/// What a dead snake ran into. For a wall it is the cell beyond the board.
inline Cell crash_cell(const Game& game, const Snake& snake) {
    return snake.fate == Cause::wall ? game.head_of(snake) + offset(snake.heading)
                                     : game.indexer.cell(snake.crash);
}

/// How plainly the place of a snake's death is still shown: 1 in that tick, and down to 0 soon after.
inline double crash_opacity(const Game& game, const Snake& snake) {
    constexpr double fade_ms = 1500;
    if (snake.alive() || snake.fate == Cause::none) return 0;
    return snake.on_board()
               ? 1
               : std::clamp(1 - static_cast<double>(game.time_ms - snake.left_ms) / fade_ms, 0.0, 1.0);
}

}  // namespace snakelab
