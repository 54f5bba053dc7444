#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/level/level.hpp"

namespace snakelab {

/// The snakes that people play, as positions in `Game::snakes`: the player's, and then those of human rivals.
std::vector<int> people_of(const Level& level);
bool has_several_people(const Level& level);
/// From 1 on, for the snake of one of several people.
std::optional<int> player_number(const Level& level, int snake);

/// "You" for the only person, "Player 2" for the second of several, and "Rival 3" for a bot. With several
/// people, bots are numbered after them.
std::string snake_name(const Level& level, int snake);
/// The same where there is little room: "You", "P2", "R3".
std::string short_snake_name(const Level& level, int snake);
/// "Player 1 and Player 2". `snakes` has a bit for each.
std::string snake_names(const Level& level, unsigned snakes);

}  // namespace snakelab
