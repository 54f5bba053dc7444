#pragma once

#include "engine/game/rules.hpp"

namespace snakelab {

/// For each zone, whether random items of the kind can appear there while it is the region.
std::vector<bool> spawn_zones(const Rules& rules, int kind);

}  // namespace snakelab
