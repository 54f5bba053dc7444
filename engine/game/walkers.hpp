#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

/// Moves each walking item whose tick it is. Those that walk into a head stay where they are, and are
/// returned by their cells.
std::vector<Index> walk_items(const GameUpdate& update);

}  // namespace snakelab
