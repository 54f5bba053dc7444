#pragma once

#include "engine/game/events.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

class Breakpoints {
public:
    bool on_pickup = false;
    bool on_spawn = false;
    bool before_death = false;

    /// A formula, or empty for none. In a level where it does not compile, it never holds.
    void set_condition(std::string text);
    /// To be called before each tick.
    void note_start(const Level& level, const Game& game) { held_ = holds(level, game); }
    /// Why the game should pause after that tick; empty if it should not.
    std::string_view hit(const Level& level, const Game& game, const Events& events);

    /// Whether the game has just been lost, and should go back a tick and pause.
    bool stops_before_death(const Game& game) const {
        return before_death && game.status == Status::lost && game.tick != death_shown_;
    }
    /// A second death at this tick ends the game, so that the player can get past the breakpoint.
    void let_death_through(const Game& game) { death_shown_ = game.tick; }
    void forget_death() { death_shown_.reset(); }

private:
    bool holds(const Level& level, const Game& game);

    std::string text_;
    Formula condition_;
    std::optional<Level> compiled_for_;
    bool held_ = false;
    std::optional<Tick> death_shown_;
};

}  // namespace snakelab
