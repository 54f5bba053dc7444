#pragma once

#include <string>

#include "engine/game/events.hpp"

namespace snakelab {

/// The message line for a tick: what was eaten, and what came of it. Empty if nothing happened.
std::string message_for(const Level& level, const Events& events);
/// One event in a sentence, for the inspector and for warnings.
std::string describe(const Level& level, const Event& event);
/// "Hit the wall", "Reached the goal" and so on.
std::string_view describe(Cause cause);
/// As `describe(Cause)`, with the name of a fatal item.
std::string describe_ending(const Level& level, const Game& game);

}  // namespace snakelab
