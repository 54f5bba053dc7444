#pragma once

#include "engine/formats/replay_file.hpp"

namespace snakelab {

/// In a format 1 game the region stayed where the snake began, or was at the last edit, and no item appeared
/// outside it. Where that made a difference, this rewrites the replay's levels to say the same under today's
/// rules: the floor outside becomes no-spawn floor without placed items, which the region never moves to.
void migrate_format_1(Replay& replay);

}  // namespace snakelab
