#pragma once

#include "engine/game/update.hpp"

namespace snakelab {

/// Moves the walkers for as long as each only crosses bare floor, which changes no count, or stands before a
/// body. Returns how many of `Game::walkers` it has dealt with. Not for a level with rivals.
inline std::size_t walk_plainly(const Rules& rules, Game& game) {
    Square* const squares = game.squares.data();
    Item* const items = game.items.data();
    const WalkStep* const steps = rules.walk_steps().data();
    const Index head = game.player().head();
    for (const Walker& walker : game.walkers) {
        Item& item = items[walker.position];
        if (item.step < 0 || (walker.every > 1 && game.tick % walker.every != 0)) [[unlikely]]
            continue;
        const WalkStep next = steps[walker.first_step + item.step];
        const Square here = squares[item.cell];
        const Square there = squares[next.to];
        // Equal only for the same floor, with no tile and nothing on it.
        if (there != (here & ~square::item_bits) || (here & square::tile) != 0) [[unlikely]] {
            if (square::has_body(there) && next.to != head) continue;
            return &walker - game.walkers.data();
        }
        squares[item.cell] = there;
        squares[next.to] = here;
        item.cell = next.to;
        item.step = next.step;
    }
    return game.walkers.size();
}

/// A walker that has come up against a head.
struct Meeting {
    Index walker;
    Index head;
};

/// Moves the walkers that are due, from `first` on.
std::vector<Meeting> walk_items(const GameUpdate& update, std::size_t first = 0);

}  // namespace snakelab
