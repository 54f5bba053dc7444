#include "engine/game/step.hpp"

namespace snakelab {

bool steps_at_once(const Rules& rules, const Game& game, Heading key) {
    const Level& level = rules.level();
    if (key == opposite(game.player().heading)) return false;
    if (!level.turn_based) return level.step_on_key;
    const Cause cause = collision(rules, game, game.player(), landing_after(rules, game, key));
    return cause == Cause::none || cause == Cause::item;
}

void step(const Rules& rules, Game& game, std::span<const Press> keys, Events* events) {
    if (!game.playing()) return;
    const Level& level = rules.level();
    Snake& snake = game.player();
    // A lone key needs no queue.
    if (events == nullptr && keys.size() <= 1 && rules.ticks_plainly() && !level.step_on_key &&
        snake.turns.waiting().empty()) {
        const Heading key = keys.empty() ? snake.heading : keys[0].key;
        return detail::run_ticks(rules, game, 1, [key](Index) { return key; }, game.tick_ms, nullptr);
    }
    int elapsed_ms = game.tick_ms;
    if (level.turn_based) {
        if (keys.empty()) return;
        keys = keys.last(1);
        if (!steps_at_once(rules, game, keys[0].key)) {
            if (events != nullptr)
                events->push_back({.type = Event::Type::key,
                                   .heading = keys[0].key,
                                   .verdict = keys[0].key == opposite(snake.heading) ? Verdict::reversal
                                                                                     : Verdict::blocked});
            return;
        }
    }
    for (const Press press : keys) {
        const Verdict verdict = snake.turns.press(level.turns, snake.heading, press.key);
        if (events != nullptr)
            events->push_back({.type = Event::Type::key, .heading = press.key, .verdict = verdict});
        if (level.step_on_key && !level.turn_based && verdict != Verdict::reversal &&
            press.after_ms != Press::at_tick_end)
            elapsed_ms = std::min<int>(press.after_ms, game.tick_ms);
    }
    const Heading heading =
        rules.board().leaving(snake.head(), snake.heading, snake.turns.take(snake.heading), game.ground());
    if (events != nullptr && heading != snake.heading)
        events->push_back({.type = Event::Type::turn, .heading = heading});
    if (rules.has_walkers()) return tick_with_walkers({rules, game, events}, heading, elapsed_ms);
    detail::run_ticks(rules, game, 1, [heading](Index) { return heading; }, elapsed_ms, events);
}

}  // namespace snakelab
