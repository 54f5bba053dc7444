#pragma once

#include <span>
#include <vector>

#include "engine/game/game.hpp"

namespace snakelab {

/// `keys`, which were pressed under `before`, for the same snakes under `after`, where those are still there.
std::vector<Press> carried_keys(std::span<const Press> keys, const Level& before, const Level& after);

}  // namespace snakelab
