#pragma once

#include <string>

#include "engine/game/events.hpp"

namespace snakelab {

/// Appends the game as one line of JSON. `events` are those of the tick that led to it.
void append_state_line(std::string& out, const Level& level, const Game& game, const Events& events);

}  // namespace snakelab
