#pragma once

#include "engine/history/ghost.hpp"

namespace snakelab {

/// The bots that a level names for its rivals, as a `RealRun` takes them.
RivalKeys ghost_bots(const Rules& rules);

}  // namespace snakelab
