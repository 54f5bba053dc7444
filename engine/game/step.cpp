#include "engine/game/step.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace snakelab {
namespace {

/// In a turn-based level: the key that makes the tick, or none.
const Press* move_of_leader(const GameUpdate& update, std::span<const Press> keys) {
    const auto& [rules, game, events] = update;
    const auto last = std::ranges::find(keys | std::views::reverse, game.lead, &Press::snake);
    if (last == keys.rend()) return nullptr;
    if (steps_at_once(rules, game, last->key)) return &*last;
    update.note(
        {.type = Event::Type::key,
         .heading = last->key,
         .verdict = last->key == opposite(game.leader().heading) ? Verdict::reversal : Verdict::blocked,
         .snake = game.lead});
    return nullptr;
}

/// Queues the keys, of the leader's only `move` if that is given. Returns how long the tick is.
int queue_turns(const GameUpdate& update, std::span<const Press> keys, const Press* move) {
    const auto& [rules, game, events] = update;
    const Level& level = rules.level();
    int elapsed_ms = game.tick_ms;
    for (const Press& press : keys) {
        if (press.snake >= game.snakes.size() || !game.snakes[press.snake].alive()) continue;
        if (move != nullptr && press.snake == move->snake && &press != move) continue;
        Snake& snake = game.snakes[press.snake];
        const Verdict verdict = snake.turns.press(level.turns, snake.heading, press.key);
        if (events != nullptr)
            update.note(
                {.type = Event::Type::key, .heading = press.key, .verdict = verdict, .snake = press.snake});
        if (level.step_on_key && !level.turn_based && verdict != Verdict::reversal &&
            press.after_ms != Press::at_tick_end)
            elapsed_ms = std::min<int>(press.after_ms, game.tick_ms);
    }
    return elapsed_ms;
}

Heading take_turn(const GameUpdate& update, Snake& snake) {
    const auto& [rules, game, events] = update;
    const Heading heading =
        rules.board().leaving(snake.head(), snake.heading, snake.turns.take(snake.heading), game.ground());
    if (events != nullptr && heading != snake.heading)
        update.note({.type = Event::Type::turn, .heading = heading, .snake = game.number_of(snake)});
    return heading;
}

Heading after_key(const Snake& snake, Heading key) {
    return key == opposite(snake.heading) ? snake.heading : key;
}

/// Takes back the moves that `move_plainly` has made so far, which left these tails.
[[gnu::cold]] void take_back_moves(Game& game, std::span<const Index> tails) {
    for (Snake* snake = game.snakes.data(); const Index tail : tails) {
        while (!snake->alive()) ++snake;
        --game.squares[snake->head()];
        --snake->body.front;
        snake++->body.push_tail(tail);
    }
}

/// The fast tick of step.hpp, for several snakes with no turns waiting: each tail leaves plain floor, and
/// each head goes on to such floor that is empty, or that its own tail is leaving. A head counts on its cell
/// at once and a tail until the end, so that no other head finds either empty. Returns false if the tick does
/// more; some snakes may have turned then.
template <class KeyOf>
[[gnu::always_inline]] inline bool move_plainly(const Rules& rules, Game& game, int elapsed_ms,
                                                KeyOf key_of) {
    if (game.time_ms + elapsed_ms >= game.wake_ms || rules.has_walkers()) return false;
    std::array<Index, max_snakes> tails;
    Index* last = tails.data();
    Square* const squares = game.squares.data();
    const int stride = game.indexer.stride();
    const std::array deltas{-stride, 1, stride, -1};
    const std::uint32_t mask = game.leader().body.mask();  // The same for all that are on the board.
    for (int number = -1; Snake & snake : game.snakes) {
        ++number;
        if (!snake.alive()) continue;
        Index* const ring = snake.body.ring.data();
        const std::uint32_t front = snake.body.front;
        const std::uint32_t back = snake.body.back;
        const Heading heading = after_key(snake, key_of(snake, number));
        const Index ahead = ring[(front - 1) & mask] + deltas[static_cast<int>(heading)];
        const Index tail = ring[back & mask];
        const bool open = squares[ahead] == 0 || (ahead == tail && rules.level().tail == TailRule::moves);
        if (!open || squares[tail] != 1 || !snake.turns.waiting().empty()) [[unlikely]] {
            take_back_moves(game, {tails.data(), last});
            return false;
        }
        ++squares[ahead];
        ring[front & mask] = ahead;
        snake.body.front = front + 1;
        snake.body.back = back + 1;
        snake.heading = heading;
        *last++ = tail;
    }
    while (last != tails.data()) --squares[*--last];
    ++game.tick;
    game.time_ms += elapsed_ms;
    return true;
}

[[gnu::noinline]] void step_with_queues(const GameUpdate& update, std::span<const Press> keys) {
    const auto& [rules, game, events] = update;
    const Press* move = rules.level().turn_based ? move_of_leader(update, keys) : nullptr;
    if (rules.level().turn_based && move == nullptr) return;
    const int elapsed_ms = queue_turns(update, keys, move);
    if (rules.has_rivals()) {
        for (Snake& snake : game.snakes)
            if (snake.alive()) snake.heading = take_turn(update, snake);
        if (!move_plainly(rules, game, elapsed_ms, [](const Snake& snake, int) { return snake.heading; }))
            run_tick(update, elapsed_ms);
        return;
    }
    const Heading heading = take_turn(update, game.player());
    if (rules.has_walkers()) return tick_with_walkers(update, heading, elapsed_ms);
    detail::run_ticks(rules, game, 1, [heading](Index) { return heading; }, elapsed_ms, events);
}

}  // namespace

bool steps_at_once(const Rules& rules, const Game& game, Heading key, int snake) {
    const Level& level = rules.level();
    if (!rules.is_human(snake) || key == opposite(game.snakes[snake].heading)) return false;
    if (!level.turn_based) return level.step_on_key && game.snakes[snake].on_board();
    if (snake != game.lead) return false;
    const Cause cause = collision(rules, game, game.leader(), landing_after(rules, game, key));
    return cause == Cause::none || cause == Cause::item;
}

void step(const Rules& rules, Game& game, std::span<const Press> keys, Events* events) {
    if (!game.playing()) return;
    const Snake& snake = game.player();
    // A lone key needs no queue.
    const bool lone_key = keys.empty() || (keys.size() == 1 && keys[0].snake == 0);
    if (events != nullptr || !lone_key || !rules.ticks_plainly() || rules.level().step_on_key ||
        !snake.turns.waiting().empty())
        return step_with_queues({rules, game, events}, keys);
    const Heading key = keys.empty() ? snake.heading : keys[0].key;
    detail::run_ticks(rules, game, 1, [key](Index) { return key; }, game.tick_ms, nullptr);
}

void step_snakes(const Rules& rules, Game& game, std::span<const Heading> headings) {
    if (!game.playing()) return;
    // A tile may steer, and a turn-based level may refuse the move.
    const bool keys_steer = !rules.level().turn_based && rules.tile_count() == 0;
    if (keys_steer &&
        move_plainly(rules, game, game.tick_ms, [&](const Snake&, int number) { return headings[number]; }))
        return;
    if (keys_steer &&
        std::ranges::all_of(game.snakes, [](const Snake& snake) { return snake.turns.waiting().empty(); })) {
        for (const Heading* key = headings.data(); Snake & snake : game.snakes) {
            if (snake.alive()) snake.heading = after_key(snake, *key);
            ++key;
        }
        return run_tick({rules, game}, game.tick_ms);
    }
    std::array<Press, max_snakes> keys;
    for (std::size_t i = 0; i < game.snakes.size(); ++i)
        keys[i] = {.key = headings[i], .snake = static_cast<std::uint8_t>(i)};
    step(rules, game, {keys.data(), game.snakes.size()});
}

}  // namespace snakelab
