#pragma once

#include "engine/game/body.hpp"
#include "engine/game/status.hpp"
#include "engine/game/turns.hpp"

namespace snakelab {

/// A bit for each position in `Game::snakes`.
using SnakeSet = std::uint8_t;

constexpr SnakeSet only(int snake) { return static_cast<SnakeSet>(1U << snake); }
constexpr bool has(SnakeSet set, int snake) { return (set & only(snake)) != 0; }

enum class Presence : std::uint8_t {
    alive,
    crashed,  ///< Its death has ended the game, so it stays on the board.
    gone,     ///< Off the board. Its body still says where it lay, and is never empty.
};

/// All of a snake but its body, which is as large as the board.
struct SnakeState {
    Heading heading = Heading::right;
    TurnQueue turns;
    int growth = 0;  ///< Still to come, one cell a tick.
    int eaten = 0;   ///< Pickups that grew it.
    std::int64_t score = 0;
    Index crash = 0;  ///< What the head ran into; the rim for a wall.
    Presence presence = Presence::alive;
    Cause fate = Cause::none;  ///< What killed it. None for a living one, or one that waits to come in.
    SnakeSet hit = 0;          ///< For the fate `snake`, those that it ran into.
    Milliseconds left_ms = 0;  ///< When it died.
    Tick left_tick = 0;

    bool alive() const { return presence == Presence::alive; }
    bool on_board() const { return presence != Presence::gone; }
    /// An edit has added or moved it, and it waits to come in.
    bool is_coming() const { return !alive() && fate == Cause::none; }

    friend bool operator==(const SnakeState&, const SnakeState&) = default;
};

struct Snake : SnakeState {
    Body body;

    int length() const { return body.length(); }
    Index head() const { return body.head(); }

    friend bool operator==(const Snake&, const Snake&) = default;
};

}  // namespace snakelab
