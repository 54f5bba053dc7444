#pragma once

#include "engine/game/random.hpp"
#include "engine/game/timeline.hpp"

namespace snakelab {

/// `level` with one thing changed at random; always valid.
Level randomly_edited(const Level& level, Random& random);
Level random_level(Random& random);
/// Plays a tick with keys that are random but seldom fatal, and now and then with an edit.
void play_randomly(Timeline& timeline, Random& random);

}  // namespace snakelab
