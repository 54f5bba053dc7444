#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/game/events.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// The message line for a tick: what was eaten, what came of it, and what opened or shut. Empty if nothing
/// happened.
std::string message_for(const Level& level, const Events& events);
/// The same, after the news of who died or came in. `game` is as that tick left it.
std::string message_for(const Level& level, const Game& game, const Events& events);
/// Of those snakes, which have died: "Rival 1 ran into Player 2", "You and Rival 2 met head-on".
std::vector<std::string> describe_deaths(const Level& level, const Game& game, SnakeSet dead);
/// The snakes that died in that tick of a level with rivals.
SnakeSet deaths_in(const Events& events);
/// "Alive", "Dead", "Back in 2 s" or "Waits for room".
std::string describe_life(const Rules& rules, const Game& game, const Snake& snake);
/// Rounded up. None for a snake that is on the board or will not come back, and 0 for one that waits for
/// room.
std::optional<int> seconds_until_entry(const Rules& rules, const Game& game, const Snake& snake);
/// One event in a sentence, for the inspector and for warnings. Among rivals it names its snake.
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
