#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

/// Where a kind stands before any of it has appeared.
Supply new_supply(const Rules& rules, const Game& game, int kind);

void expire_items(const GameUpdate& update);
/// Works out the kind's `keep`, `max`, `quota` and `per_minute` afresh, and counts the arrivals that are due.
void read_limits(const GameUpdate& update, int kind);
/// Puts on the board all that is due. Quotas order one more only with `take_orders`, which is once a tick.
void restock(const GameUpdate& update, bool take_orders);

/// One that a dead rival leaves on this empty cell.
void spawn_remains(const GameUpdate& update, int kind, Index cell);

/// Whether `max`, `total` and the board's limit leave room for one more.
bool may_spawn(const Rules& rules, const Game& game, int kind);
/// When one that appears now will vanish.
Milliseconds expiry_of_new(const GameUpdate& update, int kind);

}  // namespace snakelab
