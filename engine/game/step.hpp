#pragma once

#include "engine/game/tick.hpp"

namespace snakelab {

/// Plays one tick, with the keys pressed since the last, for any of the snakes. It knows no bots: a snake
/// with no key goes straight on. Does nothing once the game is over, or in a turn-based level unless the
/// leader's last key `steps_at_once`. What happened is appended to `events`, if given.
void step(const Rules& rules, Game& game, std::span<const Press> keys = {}, Events* events = nullptr);

/// Plays one tick with one heading for each snake, as `step` would with those keys, but faster.
void step_snakes(const Rules& rules, Game& game, std::span<const Heading> headings);

/// The wall, block or fatal item that would kill any snake that made this landing.
inline Cause obstacle(const Rules& rules, const Game& game, Landing landing) {
    if ((landing.meets & square::edge) != 0) return Cause::wall;
    if ((landing.meets & square::block) != 0) return Cause::block;
    const Item* item = game.item_at(landing.cell);
    return item != nullptr && rules.level().items[item->kind].fatal ? Cause::item : Cause::none;
}

/// What would kill the snake if it made this landing on the next tick. Where other snakes will go is not
/// known, so all their cells count, and no head-on meeting does.
inline Cause collision(const Rules& rules, const Game& game, const Snake& snake, Landing landing) {
    const Square there = landing.meets;
    if (const Cause cause = obstacle(rules, game, landing); cause != Cause::none || !square::has_body(there))
        return cause;
    for (const Snake& other : game.snakes)
        if (&other != &snake && other.on_board() && other.body.covers(landing.cell, other.length()))
            return Cause::snake;
    const bool tail_leaves = rules.level().tail == TailRule::moves && snake.growth == 0 &&
                             landing.cell == snake.body.tail() && (there & square::count) == 1;
    return tail_leaves || !game.self_collision ? Cause::none : Cause::self;
}

/// What the leader's key would lead to on the next tick, if no turns are waiting.
inline Landing landing_after(const Rules& rules, const Game& game, Heading key) {
    const Snake& snake = game.leader();
    const Board& board = rules.board();
    return board.landing(snake.head(), board.leaving(snake.head(), snake.heading, key, game.ground()),
                         game.ground());
}

/// Whether, under `step_on_key` or in a turn-based level, this key makes a tick at once. Only a person's
/// does, and in a turn-based level only the leader's.
bool steps_at_once(const Rules& rules, const Game& game, Heading key, int snake);
inline bool steps_at_once(const Rules& rules, const Game& game, Heading key) {
    return steps_at_once(rules, game, key, game.lead);
}

namespace detail {

/// The tick loop behind both `step` and `steer`, with the fast tick. Not for a level with walking items or
/// rivals.
///
/// Nearly every tick only moves the snake. That is so when the square ahead is 0 (plain floor of the region,
/// which is no rim or mouth, so that `Board::landing` would give just that cell), the tail's square is 1 (one
/// segment on plain floor), and the tick ends before `wake_ms`. Such a tick changes no count, so it is two
/// loads and three stores on values held in registers. The loop ends with the first tick that does more,
/// which it hands to `run_tick`.
template <class Pilot>
[[gnu::always_inline]] inline void run_ticks(const Rules& rules, Game& game, Tick limit, Pilot pilot,
                                             int elapsed_ms, Events* events) {
    Tick quiet = 0;
    if (const Milliseconds calm = game.wake_ms - game.time_ms - 1; calm >= elapsed_ms)
        quiet = limit == 1 || game.wake_ms == never ? limit : std::min(limit, calm / elapsed_ms);
    const Tick planned = std::min<Tick>(quiet, 1 << 30);

    Snake& snake = game.player();
    Square* const squares = game.squares.data();
    Index* const ring = snake.body.ring.data();
    const CellIndexer indexer = game.indexer;
    const std::uint32_t mask = snake.body.mask();
    const std::uint32_t length = snake.body.front - snake.body.back;
    const std::uint32_t stop = snake.body.back + static_cast<std::uint32_t>(planned);
    std::uint32_t back = snake.body.back;
    Index head = snake.body.head();
    Heading heading = snake.heading;
    int delta = indexer.delta(heading);
    const auto turn = [&] {
        // A branch, not a table look-up: once predicted, the next move need not wait for the pilot.
        if (const Heading key = pilot(head); key != heading && key != opposite(heading)) [[unlikely]] {
            heading = key;
            delta = indexer.delta(key);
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
    const Tick done = back - snake.body.back;
    if (back == stop && done < limit) turn();

    snake.body.back = back;
    snake.body.front = back + length;
    game.tick += done;
    game.time_ms += done * elapsed_ms;
    if (done == limit) [[likely]] {
        snake.heading = heading;
        return;
    }
    // The fast tick never starts on a tile, so one that forces a turn is met only here.
    turn_and_run_tick({rules, game, events}, heading, elapsed_ms);
}

}  // namespace detail

/// Plays up to `limit` ticks, exactly as that many calls of `step(rules, game, pilot(head))` would, but
/// returns after the first in which more happened than a move over plain floor. `pilot(Index head)` is
/// called once a tick, and must not look at `game`, which is not up to date until this returns.
template <class Pilot>
[[gnu::always_inline]] inline void steer(const Rules& rules, Game& game, Tick limit, Pilot pilot) {
    if (!game.playing() || limit <= 0) return;
    const bool no_turns_wait = game.player().turns.waiting().empty();
    if (no_turns_wait && rules.ticks_plainly())
        detail::run_ticks(rules, game, limit, pilot, game.tick_ms, nullptr);
    else if (no_turns_wait && !rules.level().turn_based && !rules.has_rivals())
        tick_with_walkers({rules, game}, pilot(game.player().head()), game.tick_ms);
    else
        step(rules, game, std::array{Press{pilot(game.player().head())}});
}

/// Plays one tick with one key.
inline void step(const Rules& rules, Game& game, Heading key) {
    steer(rules, game, 1, [key](Index) { return key; });
}

}  // namespace snakelab
