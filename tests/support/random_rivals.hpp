#pragma once

#include <vector>

#include "engine/base/random.hpp"
#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// `level` with a rival added, changed or removed at random; always valid.
Level with_a_rival_edited(const Level& level, Random& random);
/// `level` with some rivals, unless it has no room for any, and now and then a goal over them.
Level with_random_rivals(Level level, Random& random);
/// A key for each snake, random but seldom fatal by itself.
std::vector<Press> random_keys(const Rules& rules, const Game& game, Random& random);

}  // namespace snakelab
