#include "engine/game/tick.hpp"

#include "engine/game/dropped_blocks.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/game/region.hpp"
#include "engine/game/spawn.hpp"
#include "engine/game/step.hpp"

namespace snakelab {
namespace {

Pickup pick_up(const GameUpdate& update, Snake& snake, Index cell) {
    const auto& [rules, game, events] = update;
    const int kind = game.item_at(cell)->kind;
    const Variables before = game.variables();
    if (events != nullptr)
        update.note({.type = Event::Type::pickup, .kind = kind, .cell = game.indexer.cell(cell)});
    remove_item(update, static_cast<int>(game.squares[cell] & square::count));
    const Pickup pickup = pickup_of(rules, kind, before, events);
    snake.eaten += pickup.eaten();
    snake.score += pickup.score;
    game.speed = pickup.speed;
    return pickup;
}

/// Returns whether the snake grew.
bool move_to(const GameUpdate& update, Snake& snake, Index target, int grow) {
    Body& body = snake.body;
    const int growth = std::min(snake.growth + grow, max_cells);
    const bool grows = growth > 0 && !body.full();
    snake.growth = std::max(growth - 1, 0);
    for (int shed = grows ? 0 : std::min(1 - std::min(growth, 0), body.length()); shed > 0; --shed)
        remove_segment(update, body.pop_tail());
    body.push_head(target);
    add_segment(update, target);
    return grows;
}

/// One snake's part of a tick, once it is known to live through it. Returns whether it grew.
bool advance(const GameUpdate& update, Snake& snake, Landing landing) {
    const Pickup pickup =
        (landing.meets & square::item) != 0 ? pick_up(update, snake, landing.cell) : Pickup{};
    const bool grew = move_to(update, snake, landing.cell, pickup.grow);
    if ((landing.meets & square::outside) != 0) follow_head(update, landing.cell);
    if (pickup.blocks > 0) drop_blocks(update, snake, pickup.blocks);
    return grew;
}

void end_game(Game& game, Cause cause) {
    game.cause = cause;
    game.status = cause == Cause::full || cause == Cause::goal ? Status::won : Status::lost;
}

}  // namespace

void run_tick(const GameUpdate& update, int elapsed_ms) {
    const auto& [rules, game, events] = update;
    ++game.tick;
    bool player_grew = false;
    for (Snake& snake : game.snakes) {
        const Landing landing = rules.board().landing(snake.head(), snake.heading, game.squares);
        if (const Cause cause = collision(rules, game, snake, landing); cause != Cause::none) {
            snake.crash = landing.cell;
            game.time_ms += elapsed_ms;
            return end_game(game, cause);
        }
        const bool grew = advance(update, snake, landing);
        if (&snake == &game.player()) player_grew = grew;
    }

    game.time_ms += elapsed_ms;
    if (game.time_ms >= game.next_expiry_ms) expire_items(update);
    restock(update, true);

    const Snake& player = game.player();
    const Cause ending =
        player_grew && fills_region(rules, game, player)
            ? Cause::full
            : judge_goals(rules.level(), {player.eaten, player.score, player.length(), game.time_ms});
    if (ending != Cause::none) end_game(game, ending);
    plan_next_tick(update);
}

// The fast tick in step.hpp skips all but the move until `wake_ms`. So this must name the first moment at
// which the clock alone changes anything, and give 0 while anything could change on any tick. Waking too soon
// only costs time.
void plan_next_tick(const GameUpdate& update) {
    const auto& [rules, game, events] = update;
    game.tick_ms = tick_length(rules, game.variables(), events).value_or(game.tick_ms);

    const Level& level = rules.level();
    Milliseconds wake = game.next_expiry_ms;
    if (level.survive_ms) wake = std::min<Milliseconds>(wake, *level.survive_ms);
    if (level.time_limit_ms) wake = std::min<Milliseconds>(wake, *level.time_limit_ms);
    if (!game.orders.empty()) wake = std::min(wake, game.orders.front().due_ms);
    bool busy = rules.changes_every_tick() || game.snakes.size() > 1 || game.player().growth > 0;
    for (int kind = 0; const Supply& supply : game.supplies) {
        const bool placing = supply.placed_left > 0 && may_spawn(rules, game, kind) &&
                             !(level.items[kind].in_order && supply.placed_on_board > 0);
        busy = busy || placing || supply.no_room || supply.ordered < supply.quota;
        if (supply.per_minute > 0)
            wake = std::min(wake, static_cast<Milliseconds>(std::min(supply.next_arrival_ms(), 1e18)));
        ++kind;
    }
    game.wake_ms = busy ? 0 : wake;
}

}  // namespace snakelab
