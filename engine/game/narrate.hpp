#pragma once

#include <string>

#include "engine/game/events.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// The message line for a tick: what was eaten, what came of it, and what opened or shut. Empty if nothing
/// happened.
std::string message_for(const Level& level, const Events& events);
/// One event in a sentence, for the inspector and for warnings.
std::string describe(const Level& level, const Event& event);
/// "Hit the wall", "Reached the goal" and so on.
std::string_view describe(Cause cause);
/// As `describe(Cause)`, with the name of a fatal item or a tile, or the rule that was broken.
std::string describe_ending(const Level& level, const Game& game);
/// What a player should know about the tile that ended the game: "It is solid until you have the key".
/// Empty after any other ending.
std::string explain_ending(const Level& level, const Game& game);
/// Why a turn-based level refuses this key.
std::string describe_refusal(const Rules& rules, const Game& game, Heading key);

}  // namespace snakelab
