#pragma once

#include <algorithm>
#include <optional>

#include "engine/game/dropped_blocks.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/game/region.hpp"
#include "engine/game/tile_changes.hpp"
#include "engine/game/update.hpp"

namespace snakelab {

// The parts of a living snake's move, in the order in which a tick makes them. With rivals, every snake makes
// one part before any makes the next.

/// What a tick has done so far that its later phases need to know.
struct Progress {
    Milliseconds end_ms;
    Tick tick = 0;  ///< Its own number, in a level with rivals.
    SnakeSet grew = 0;
    bool ways_changed = false;  ///< The leader's head has left the region, or a tile has changed.
};

/// `grow`, if given, stands in for the result of the kind's formula.
Pickup pick_up(const GameUpdate& update, Snake& snake, Index cell, const Progress& progress,
               std::optional<int> grow = {});
void push_item(const GameUpdate& update, const Snake& snake, Index cell);

/// Pushes or picks up what lies where the head lands.
inline Pickup clear_landing(const GameUpdate& update, Snake& snake, Landing landing, const Progress& progress,
                            std::optional<int> grow = {}) {
    if ((landing.meets & square::item) == 0) return {};
    if ((landing.meets & square::pushable) == 0) return pick_up(update, snake, landing.cell, progress, grow);
    push_item(update, snake, landing.cell);
    return {};
}

/// Takes the cell for the head. It comes before any tail leaves, so that a tile does not change where a head
/// takes a tail's place.
inline void claim_landing(const GameUpdate& update, const Snake& snake, Landing landing, Progress& progress) {
    Game& game = update.game;
    add_segment(update, landing.cell);
    if ((landing.meets & square::tile) != 0) ++game.tile_counts[kind_of(game.tiles[landing.cell])].entered;
    if (&snake != &game.leader()) return;
    progress.ways_changed |= (landing.meets & square::outside) != 0;
    // From a tile that has shut, the region was only a guess at where the head would go.
    if (const Index from = snake.head(); game.solid != 0 && (game.squares[from] & square::tile) != 0)
        progress.ways_changed |=
            (game.solid >> kind_of(game.tiles[from]) & 1) != 0 && update.rules.has_changing_region();
}

/// How many cells the tail gives up in a move whose pickup adds `grow`.
inline int cells_shed(const Snake& snake, int grow) {
    const int growth = snake.growth + grow;
    return growth > 0 && !snake.body.full() ? 0 : std::min(1 - std::min(growth, 0), snake.length());
}

/// A segment leaves the cell.
inline void vacate(const GameUpdate& update, Index cell, Progress& progress) {
    remove_segment(update, cell);
    const Square left = update.game.squares[cell];
    if ((left & square::tile) != 0 && !square::has_body(left))
        progress.ways_changed |= leave_tile(update, cell);
}

inline void shed_tail(const GameUpdate& update, Snake& snake, int cells, Progress& progress) {
    for (; cells > 0; --cells) vacate(update, snake.body.pop_tail(), progress);
}

/// Moves the body on to the cell that it has claimed.
inline void move_body(const GameUpdate& update, Snake& snake, Index cell, int grow, Progress& progress) {
    const int shed = cells_shed(snake, grow);
    snake.growth = std::max(std::min(snake.growth + grow, max_cells) - 1, 0);
    shed_tail(update, snake, shed, progress);
    snake.body.push_head(cell);
    if (shed == 0) progress.grew |= only(update.game.number_of(snake));
}

inline void drop_blocks_of_move(const GameUpdate& update, int blocks, const Progress& progress) {
    if (blocks == 0) return;
    if (progress.ways_changed) update_region(update);
    drop_blocks(update, blocks);
}

/// Adds to the growth to come, or below 0 shortens the body at once.
void change_length(const GameUpdate& update, Snake& snake, int cells, Progress& progress);

/// Moves the walkers from `first` on, and lets them meet the heads. Returns the snakes that this has killed,
/// with their `crash` and `fate` set.
SnakeSet meet_walkers(const GameUpdate& update, std::size_t first, Progress& progress);

}  // namespace snakelab
