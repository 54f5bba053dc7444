#include "engine/game/snake_move.hpp"

#include "engine/game/walkers.hpp"

namespace snakelab {

Pickup pick_up(const GameUpdate& update, Snake& snake, Index cell, const Progress& progress,
               std::optional<int> grow) {
    const auto& [rules, game, events] = update;
    const int kind = game.item_at(cell)->kind;
    if (events != nullptr)
        update.note({.type = Event::Type::pickup,
                     .kind = kind,
                     .cell = game.indexer.cell(cell),
                     .snake = game.number_of(snake)});
    Pickup pickup = pickup_of(rules, kind, game.variables(snake), events);
    pickup.grow = grow.value_or(pickup.grow);
    remove_item(update, static_cast<int>(game.squares[cell] & square::count));
    ++game.supplies[kind].got;
    game.supplies[kind].got_at_ms = progress.end_ms;
    snake.eaten += pickup.eaten();
    snake.score += pickup.score;
    game.speed = pickup.speed;
    return pickup;
}

void push_item(const GameUpdate& update, const Snake& snake, Index cell) {
    const auto& [rules, game, events] = update;
    const int position = static_cast<int>(game.squares[cell] & square::count);
    const Index to = rules.board().beside(cell, snake.heading);
    game.items[position].step = -1;  // Pushed off its path, it walks no more.
    move_item(update, position, to);
    if (events != nullptr)
        update.note({.type = Event::Type::push,
                     .kind = game.items[position].kind,
                     .cell = game.indexer.cell(to),
                     .snake = game.number_of(snake)});
}

void change_length(const GameUpdate& update, Snake& snake, int cells, Progress& progress) {
    const int growth = std::min(snake.growth + cells, max_cells);
    snake.growth = std::max(growth, 0);
    shed_tail(update, snake, std::min(-growth, snake.length() - 1), progress);
}

// Growth from such a pickup starts on the next tick, as the snake has moved already.
SnakeSet meet_walkers(const GameUpdate& update, std::size_t first, Progress& progress) {
    Game& game = update.game;
    SnakeSet killed = 0;
    for (const auto [walker, head] : walk_items(update, first)) {
        Snake& snake = *game.with_head_at(head);
        if (has(killed, game.number_of(snake))) continue;
        if (!is_edible(update.rules, game, walker)) {
            snake.crash = walker;
            snake.fate = Cause::item;
            killed |= only(game.number_of(snake));
            continue;
        }
        const Pickup pickup = pick_up(update, snake, walker, progress);
        change_length(update, snake, pickup.grow, progress);
        drop_blocks(update, pickup.blocks);
    }
    return killed;
}

}  // namespace snakelab
