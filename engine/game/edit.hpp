#pragma once

#include "engine/game/events.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// Whether the leader's whole snake lies on `level`'s board.
bool fits(const Game& game, const Level& level);

/// The zone of the head. If a block was just painted under it, that of the floor that it can move on to.
Zone region_after_edit(const Board& board, Cell head, Heading heading);

/// Carries a game that was played under `before` over to the rules `after`. The leader must fit; another
/// snake that does not starts again. From here on, the region is the one that the snake is in.
void apply_edit(const Level& before, const Rules& after, Game& game, Events* events = nullptr);

/// The same, and `next` takes the place of `rules`.
void change_rules(Rules& rules, Rules next, Game& game, Events* events = nullptr);

}  // namespace snakelab
