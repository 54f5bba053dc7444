#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

/// The full tick, for snakes that have already turned.
void run_tick(const GameUpdate& update, int elapsed_ms);

/// Opens and shuts tiles, and lets the region and its items follow. False if they did, which the formulas
/// have yet to see.
bool settle_tiles(const GameUpdate& update);

/// Sets the next tick's length, and `wake_ms`.
void plan_next_tick(const GameUpdate& update);

/// `run_tick` after steering to `key`, with a fast tick of its own for a level with walking items.
void tick_with_walkers(const GameUpdate& update, Heading key, int elapsed_ms);

/// `run_tick` after the player has turned to `heading`, if the tile under the head allows it.
void turn_and_run_tick(const GameUpdate& update, Heading heading, int elapsed_ms);

}  // namespace snakelab
