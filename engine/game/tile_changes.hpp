#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

/// Works out `solid` and `self_collision` from the game as it stands. Returns whether a tile has opened or
/// shut.
bool update_conditions(const GameUpdate& update);

/// The body has left this cell, which has a tile. Returns whether that has become another.
bool leave_tile(const GameUpdate& update, Index cell);

/// What the tile under the leader's head makes of a tick of `plain_ms`.
int paced(const GameUpdate& update, int plain_ms);
/// The same for a head on a tile of this kind.
int paced(const Rules& rules, int kind, const Variables& inputs, int plain_ms, Events* events = nullptr);

}  // namespace snakelab
