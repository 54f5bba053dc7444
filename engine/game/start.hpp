#pragma once

#include <set>

#include "engine/game/events.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// Puts the snake somewhere other than the level's start, to try the late game without earning it.
struct Placement {
    Cell head;
    Heading heading = Heading::right;
    int length = 3;
    double speed = 10;
    int eaten = 0;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// With the level and the keys, this decides a whole game.
struct Opening {
    std::uint64_t seed = 1;
    /// Ignored if its head is not on floor, or is on a rival.
    std::optional<Placement> placement;

    friend bool operator==(const Opening&, const Opening&) = default;
};

/// The zones that a game may start in: the home zone, unless a random start finds no good cell there.
std::set<Zone> start_zones(const Board& board, const Level& level);

/// Starts a game in `game`, reusing its memory.
void start(const Rules& rules, Game& game, const Opening& opening, Events* events = nullptr);

inline Game new_game(const Rules& rules, std::uint64_t seed) {
    Game game;
    start(rules, game, {seed});
    return game;
}

}  // namespace snakelab
