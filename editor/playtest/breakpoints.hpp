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

private:
    Formula condition_;
};

}  // namespace snakelab
