#pragma once

#include "engine/base/error.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// A rival with the keys of the level's at `position`, or else as long as the player. A bot plays it, and it
/// has a colour of its own.
Rival rival_like(const Level& level, int position);

/// `rival`, turned as nearly towards the middle of the board as its body has room for, and not to face a
/// block.
Rival aimed(Level level, Rival rival);

/// Adds it opposite the start if there is room, and otherwise far from the other snakes.
Result<> add_rival_anywhere(Level& level, Rival rival);

enum class ContestGoal : std::uint8_t { last_one_alive, first_to_twenty };

/// Replaces the level's goals and its `lose_when`. A level without rivals gets one.
Result<> set_contest(Level& level, ContestGoal contest);

}  // namespace snakelab
