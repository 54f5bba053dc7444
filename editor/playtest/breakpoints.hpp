#pragma once

#include "engine/game/events.hpp"

namespace snakelab {

class Breakpoints {
public:
    bool on_pickup = false;
    bool on_spawn = false;
    bool before_death = false;

    /// Empty text removes the condition. After an error there is none.
    Result<> set_condition(std::string_view text);
    /// Why the game should pause after this tick; empty if it should not. `before` is from the tick before.
    std::string_view hit(const Variables& before, const Game& game, const Events& events);

    /// Whether the game has just been lost, and should go back a tick and pause.
    bool stops_before_death(const Game& game) const {
        return before_death && game.status == Status::lost && game.tick != death_shown_;
    }
    /// A second death at this tick ends the game, so that the player can get past the breakpoint.
    void let_death_through(const Game& game) { death_shown_ = game.tick; }
    void forget_death() { death_shown_.reset(); }

private:
    Formula condition_;
    std::optional<Tick> death_shown_;
};

}  // namespace snakelab
