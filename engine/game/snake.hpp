#pragma once

#include "engine/game/body.hpp"
#include "engine/game/turns.hpp"

namespace snakelab {

/// All of a snake but its body, which is as large as the board.
struct SnakeState {
    Heading heading = Heading::right;
    TurnQueue turns;
    int growth = 0;  ///< Still to come, one cell a tick.
    int eaten = 0;   ///< Pickups that grew it.
    std::int64_t score = 0;
    Index crash = 0;  ///< What the head ran into; the rim for a wall.

    friend bool operator==(const SnakeState&, const SnakeState&) = default;
};

struct Snake : SnakeState {
    Body body;

    int length() const { return body.length(); }
    Index head() const { return body.head(); }

    friend bool operator==(const Snake&, const Snake&) = default;
};

}  // namespace snakelab
