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
    update.note({.type = Event::Type::key, .heading = last->key,
                 .verdict = last->key == opposite(game.leader().heading) ? Verdict::reversal : Verdict::blocked, .snake = game.lead});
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
            update.note({.type = Event::Type::key, .heading = press.key, .verdict = verdict, .snake = press.snake});
        if (level.step_on_key && !level.turn_based && verdict != Verdict::reversal && press.after_ms != Press::at_tick_end)
            elapsed_ms = std::min<int>(press.after_ms, game.tick_ms);
    }
    return elapsed_ms;
}

Heading take_turn(const GameUpdate& update, Snake& snake) {
    const auto& [rules, game, events] = update;
    const Heading heading = rules.board().leaving(snake.head(), snake.heading, snake.turns.take(snake.heading), game.ground());
    if (events != nullptr && heading != snake.heading)
        update.note({.type = Event::Type::turn, .heading = heading, .snake = game.number_of(snake)});
    return heading;
}

/// The fast tick of step.hpp, for several snakes that have turned: each head goes on to plain empty floor, and each
/// tail leaves such floor. A head marks its cell at once, so that a second one finds it taken. Returns false, with
/// nothing changed, if the tick does more.
bool move_plainly(const Rules& rules, Game& game, int elapsed_ms) {
    if (game.time_ms + elapsed_ms >= game.wake_ms || rules.has_walkers()) return false;
    Square* const squares = game.squares.data();
    const int stride = game.indexer.stride();
    const std::array deltas{-stride, 1, stride, -1};
    std::array<Index, max_snakes> landings;
    Index* claimed = landings.data();
    for (const Snake& snake : game.snakes) {
        if (!snake.alive()) continue;
        const Index ahead = snake.head() + deltas[static_cast<int>(snake.heading)];
        if (squares[ahead] != 0 || squares[snake.body.tail()] != 1) [[unlikely]] {
            while (claimed != landings.data()) squares[*--claimed] = 0;
            return false;
        }
        squares[ahead] = 1;
        *claimed++ = ahead;
    }
    claimed = landings.data();
    for (Snake& snake : game.snakes) {
        if (!snake.alive()) continue;
        squares[snake.body.pop_tail()] = 0;
        snake.body.push_head(*claimed++);
    }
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
        if (!move_plainly(rules, game, elapsed_ms)) run_tick(update, elapsed_ms);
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
    if (events != nullptr || !lone_key || !rules.ticks_plainly() || rules.level().step_on_key || !snake.turns.waiting().empty())
        return step_with_queues({rules, game, events}, keys);
    const Heading key = keys.empty() ? snake.heading : keys[0].key;
    detail::run_ticks(rules, game, 1, [key](Index) { return key; }, game.tick_ms, nullptr);
}

void step_snakes(const Rules& rules, Game& game, std::span<const Heading> headings) {
    if (!game.playing()) return;
    bool needs_queues = rules.level().turn_based || rules.tile_count() > 0;
    for (const Snake& snake : game.snakes) needs_queues |= !snake.turns.waiting().empty();
    if (needs_queues) {
        std::array<Press, max_snakes> keys;
        for (std::size_t i = 0; i < game.snakes.size(); ++i) keys[i] = {.key = headings[i], .snake = static_cast<std::uint8_t>(i)};
        return step(rules, game, {keys.data(), game.snakes.size()});
    }
    for (const Heading* key = headings.data(); Snake& snake : game.snakes) {
        snake.heading = snake.alive() && *key != opposite(snake.heading) ? *key : snake.heading;
        ++key;
    }
    if (!move_plainly(rules, game, game.tick_ms)) run_tick({rules, game}, game.tick_ms);
}

}  // namespace snakelab
