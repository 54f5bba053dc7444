#pragma once

#include "engine/game/events.hpp"
#include "engine/game/rules.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

class Breakpoints {
public:
    bool on_pickup = false;        ///< Of a person.
    bool on_rival_pickup = false;  ///< Of a bot.
    bool on_rival_death = false;
    bool on_spawn = false;
    bool before_death = false;

    /// A formula, or empty for none. In a level where it does not compile, it never holds.
    void set_condition(std::string text);
    /// To be called before each tick.
    void note_start(const Level& level, const Game& game) { held_ = holds(level, game); }
    /// Why the game should pause after that tick; empty if it should not.
    std::string hit(const Rules& rules, const Game& game, const Events& events);

    /// Whether a person has just died or lost, so that the game should go back a tick and pause.
    bool stops_before_death(const Rules& rules, const Game& game, const Events& events) const;
    /// A second death at this tick stands, so that the player can get past the breakpoint.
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
