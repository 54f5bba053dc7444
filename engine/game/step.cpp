#include "engine/game/step.hpp"

namespace snakelab {

void step(const Rules& rules, Game& game, std::span<const Press> keys, Events* events) {
    if (!game.playing()) return;
    const Level& level = rules.level();
    Snake& snake = game.player();
    int elapsed_ms = game.tick_ms;
    for (const Press press : keys) {
        const Verdict verdict = snake.turns.press(level.turns, snake.heading, press.key);
        if (events != nullptr)
            events->push_back({.type = Event::Type::key, .heading = press.key, .verdict = verdict});
        if (level.step_on_key && verdict != Verdict::reversal && press.after_ms != Press::at_tick_end)
            elapsed_ms = std::min<int>(press.after_ms, game.tick_ms);
    }
    const Heading heading = snake.turns.take(snake.heading);
    if (events != nullptr && heading != snake.heading)
        events->push_back({.type = Event::Type::turn, .heading = heading});
    detail::run_ticks(rules, game, 1, [heading](Index) { return heading; }, elapsed_ms, events);
}

}  // namespace snakelab
