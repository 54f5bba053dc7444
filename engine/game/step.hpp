#pragma once

#include "engine/game/events.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// Plays one tick, with the keys pressed since the last. Does nothing once the game is over. What
/// happened is appended to `events`, if given.
void step(const Rules& rules, Game& game, std::span<const Press> keys = {}, Events* events = nullptr);

/// What would end the game if the head entered `target` on the next tick.
Cause collision(const Rules& rules, const Game& game, Index target);

/// Whether, under `step_on_key`, this key makes a tick at once.
inline bool steps_at_once(const Level& level, const Game& game, Heading key) {
    return level.step_on_key && key != opposite(game.heading);
}

namespace detail {

void run_eventful_tick(const Rules& rules, Game& game, int elapsed_ms, Events* events);

/// The tick loop behind both `step` and `steer`. Nearly every tick only moves the snake over plain floor,
/// and those run here on values held in registers. It ends with the first tick that does more.
template <class Pilot>
[[gnu::always_inline]] inline void run_ticks(const Rules& rules, Game& game, Tick limit, Pilot pilot,
                                             int elapsed_ms, Events* events) {
    Tick quiet = 0;
    if (const Milliseconds calm = game.wake_ms - game.time_ms - 1; calm >= elapsed_ms)
        quiet = limit == 1 || game.wake_ms == never ? limit : std::min(limit, calm / elapsed_ms);
    const Tick planned = std::min<Tick>(quiet, 1 << 30);

    Square* const squares = game.squares.data();
    Index* const ring = game.body.ring.data();
    const Lattice lattice = game.lattice;
    const std::uint32_t mask = game.body.mask();
    const std::uint32_t length = game.body.front - game.body.back;
    const std::uint32_t stop = game.body.back + static_cast<std::uint32_t>(planned);
    std::uint32_t back = game.body.back;
    Index head = game.body.head();
    Heading heading = game.heading;
    int delta = lattice.delta(heading);
    const auto turn = [&] {
        // A branch, not a table look-up: once predicted, the next move need not wait for the pilot.
        if (const Heading key = pilot(head); key != heading && key != opposite(heading)) [[unlikely]] {
            heading = key;
            delta = lattice.delta(key);
        }
    };

    for (; back != stop; ++back) {
        turn();
        const Index tail = ring[back & mask];
        if (squares[head + delta] != 0 || squares[tail] != 1) [[unlikely]]
            break;
        head += delta;
        squares[tail] = 0;
        squares[head] = 1;
        ring[(back + length) & mask] = head;
    }
    const Tick done = back - game.body.back;
    if (back == stop && done < limit) turn();

    game.body.back = back;
    game.body.front = back + length;
    game.heading = heading;
    game.tick += done;
    game.time_ms += done * elapsed_ms;
    if (done < limit) run_eventful_tick(rules, game, elapsed_ms, events);
}

}  // namespace detail

/// Plays up to `limit` ticks, exactly as that many calls of `step(rules, game, pilot(head))` would, but
/// returns after the first in which more happened than a move over plain floor. `pilot(Index head)` is
/// called once a tick, and must not look at `game`, which is not up to date until this returns.
template <class Pilot>
void steer(const Rules& rules, Game& game, Tick limit, Pilot pilot) {
    if (!game.playing() || limit <= 0) return;
    if (game.turns.waiting().empty())
        detail::run_ticks(rules, game, limit, pilot, game.tick_ms, nullptr);
    else
        step(rules, game, std::array{Press{pilot(game.body.head())}});
}

/// Plays one tick with one key.
inline void step(const Rules& rules, Game& game, Heading key) {
    steer(rules, game, 1, [key](Index) { return key; });
}

}  // namespace snakelab
