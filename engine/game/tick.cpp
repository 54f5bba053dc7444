#include "engine/game/tick.hpp"

#include "engine/game/dropped_blocks.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/game/region.hpp"
#include "engine/game/spawn.hpp"
#include "engine/game/step.hpp"
#include "engine/game/tile_changes.hpp"
#include "engine/game/walkers.hpp"

namespace snakelab {
namespace {

/// What a tick has done so far that its later phases need to know.
struct Progress {
    Milliseconds end_ms;
    bool player_grew = false;
    bool ways_changed = false;  ///< The head has left the region, or a tile has changed.
};

Pickup pick_up(const GameUpdate& update, Snake& snake, Index cell, const Progress& progress) {
    const auto& [rules, game, events] = update;
    const int kind = game.item_at(cell)->kind;
    if (events != nullptr)
        update.note({.type = Event::Type::pickup, .kind = kind, .cell = game.indexer.cell(cell)});
    const Pickup pickup = pickup_of(rules, kind, game.variables(), events);
    remove_item(update, static_cast<int>(game.squares[cell] & square::count));
    ++game.supplies[kind].got;
    game.supplies[kind].got_at_ms = progress.end_ms;
    snake.eaten += pickup.eaten();
    snake.score += pickup.score;
    game.speed = pickup.speed;
    return pickup;
}

void push_item(const GameUpdate& update, Index cell, Heading heading) {
    const auto& [rules, game, events] = update;
    const int position = static_cast<int>(game.squares[cell] & square::count);
    const Index to = rules.board().beside(cell, heading);
    game.items[position].step = -1;  // Pushed off its path, it walks no more.
    move_item(update, position, to);
    if (events != nullptr)
        update.note(
            {.type = Event::Type::push, .kind = game.items[position].kind, .cell = game.indexer.cell(to)});
}

/// A tile does not change where the head is about to take the tail's place, on `kept`.
void shed_tail(const GameUpdate& update, Snake& snake, int cells, Index kept, Progress& progress) {
    for (; cells > 0; --cells) {
        const Index tail = snake.body.pop_tail();
        remove_segment(update, tail);
        const Square left = update.game.squares[tail];
        if ((left & square::tile) != 0 && !square::has_body(left) && tail != kept)
            progress.ways_changed |= leave_tile(update, tail);
    }
}

/// One snake's part of a tick, once it is known to live through it.
void advance(const GameUpdate& update, Snake& snake, Landing landing, Progress& progress) {
    Game& game = update.game;
    Pickup pickup;
    if ((landing.meets & square::pushable) != 0)
        push_item(update, landing.cell, snake.heading);
    else if ((landing.meets & square::item) != 0)
        pickup = pick_up(update, snake, landing.cell, progress);

    // From a tile that has shut, the region was only a guess at where the head would go.
    if (const Index from = snake.head(); game.solid != 0 && (game.squares[from] & square::tile) != 0)
        progress.ways_changed |=
            (game.solid >> kind_of(game.tiles[from]) & 1) != 0 && update.rules.has_changing_region();

    const int growth = std::min(snake.growth + pickup.grow, max_cells);
    const bool grows = growth > 0 && !snake.body.full();
    snake.growth = std::max(growth - 1, 0);
    if (!grows)
        shed_tail(update, snake, std::min(1 - std::min(growth, 0), snake.length()), landing.cell, progress);
    snake.body.push_head(landing.cell);
    add_segment(update, landing.cell);
    if (&snake == &game.player()) progress.player_grew = grows;

    if ((landing.meets & square::tile) != 0) ++game.tile_counts[kind_of(game.tiles[landing.cell])].entered;
    progress.ways_changed |= (landing.meets & square::outside) != 0;
    if (pickup.blocks == 0) return;
    if (progress.ways_changed) update_region(update);
    drop_blocks(update, snake, pickup.blocks);
}

/// Returns false if one of them is fatal. Growth from such a pickup starts on the next tick, as the snake has
/// moved already.
bool meet_walkers(const GameUpdate& update, std::size_t first, Progress& progress) {
    Snake& snake = update.game.player();
    for (const Index cell : walk_items(update, first)) {
        if (!is_edible(update.rules, update.game, cell)) {
            snake.crash = cell;
            return false;
        }
        const Pickup pickup = pick_up(update, snake, cell, progress);
        const int growth = std::min(snake.growth + pickup.grow, max_cells);
        snake.growth = std::max(growth, 0);
        shed_tail(update, snake, std::min(-growth, snake.length() - 1), 0, progress);
        drop_blocks(update, snake, pickup.blocks);
    }
    return true;
}

Cause judge(const GameUpdate& update, bool player_grew) {
    const auto& [rules, game, events] = update;
    const Snake& player = game.player();
    if (player_grew && fills_region(rules, game, player)) return Cause::full;
    const Cause by_goals =
        judge_goals(rules.level(), {player.eaten, player.score, player.length(), game.time_ms});
    if (by_goals == Cause::goal || (rules.goal_when().always_zero() && rules.lose_when().always_zero()))
        return by_goals;
    const Variables inputs = game.variables();
    const Evaluation evaluation{.inputs = inputs, .events = events};
    if (evaluation.test(rules.goal_when(), "goal.when", false)) return Cause::goal;
    return evaluation.test(rules.lose_when(), "goal.lose_when", false) ? Cause::rule : by_goals;
}

void end_game(Game& game, Cause cause) {
    game.cause = cause;
    game.status = cause == Cause::full || cause == Cause::goal ? Status::won : Status::lost;
}

/// All that follows the snakes' moves. The walkers before `first_walker` have moved too.
[[gnu::always_inline]] inline void finish_tick(const GameUpdate& update, Progress progress, Cause death,
                                               std::size_t first_walker) {
    const auto& [rules, game, events] = update;
    if (death == Cause::none && rules.has_walkers() && !meet_walkers(update, first_walker, progress))
        death = Cause::item;
    if (progress.ways_changed) update_region(update);
    game.time_ms = progress.end_ms;
    if (death != Cause::none) return end_game(game, death);

    if (game.time_ms >= game.next_expiry_ms) expire_items(update);
    restock(update, true);
    const bool settled = !rules.has_conditions() || settle_tiles(update);
    if (const Cause ending = judge(update, progress.player_grew); ending != Cause::none)
        end_game(game, ending);
    plan_next_tick(update);
    if (!settled) game.wake_ms = 0;
}

}  // namespace

void run_tick(const GameUpdate& update, int elapsed_ms) {
    const auto& [rules, game, events] = update;
    Progress progress{.end_ms = game.time_ms + elapsed_ms};
    Cause death = Cause::none;
    for (Snake& snake : game.snakes) {
        const Landing landing = rules.board().landing(snake.head(), snake.heading, game.ground());
        death = collision(rules, game, snake, landing);
        if (death != Cause::none) {
            snake.crash = landing.cell;
            break;
        }
        advance(update, snake, landing, progress);
    }
    ++game.tick;
    finish_tick(update, progress, death, 0);
}

void turn_and_run_tick(const GameUpdate& update, Heading heading, int elapsed_ms) {
    Snake& snake = update.game.player();
    snake.heading = update.rules.board().leaving(snake.head(), snake.heading, heading, update.game.ground());
    run_tick(update, elapsed_ms);
}

// As in the fast tick of step.hpp, but paths are no-spawn floor, so that counts as plain here.
void tick_with_walkers(const GameUpdate& update, Heading key, int elapsed_ms) {
    const auto& [rules, game, events] = update;
    Snake& snake = game.player();
    Square* const squares = game.squares.data();
    const Index head = snake.head();
    if (key == opposite(snake.heading)) key = snake.heading;
    const Index ahead = head + game.indexer.delta(key);
    const Index tail = snake.body.tail();
    const Milliseconds end_ms = game.time_ms + elapsed_ms;
    if (end_ms >= game.wake_ms || ((squares[ahead] | (squares[tail] - 1)) & ~square::no_spawn) != 0)
        return turn_and_run_tick(update, key, elapsed_ms);
    snake.heading = key;
    --squares[snake.body.pop_tail()];
    ++squares[ahead];
    snake.body.push_head(ahead);
    ++game.tick;
    if (const std::size_t moved = walk_plainly(rules, game); moved < game.walkers.size())
        finish_tick(update, {.end_ms = end_ms}, Cause::none, moved);
    else
        game.time_ms = end_ms;
}

bool settle_tiles(const GameUpdate& update) {
    if (!update_conditions(update) || !update.rules.has_changing_region()) return true;
    update_region(update);
    restock(update, false);
    return false;
}

// The fast tick in step.hpp skips all but the move until `wake_ms`. So this must name the first moment at
// which the clock alone changes anything, and give 0 while anything could change on any tick. Waking too soon
// only costs time.
void plan_next_tick(const GameUpdate& update) {
    const auto& [rules, game, events] = update;
    game.plain_tick_ms = tick_length(rules, game.variables(), events).value_or(game.plain_tick_ms);
    const bool on_tile = (game.squares[game.player().head()] & square::tile) != 0;
    game.tick_ms = on_tile ? paced(update, game.plain_tick_ms) : game.plain_tick_ms;

    const Level& level = rules.level();
    Milliseconds wake = game.next_expiry_ms;
    if (level.survive_ms) wake = std::min<Milliseconds>(wake, *level.survive_ms);
    if (level.time_limit_ms) wake = std::min<Milliseconds>(wake, *level.time_limit_ms);
    if (!game.orders.empty()) wake = std::min(wake, game.orders.front().due_ms);
    bool busy = rules.changes_every_tick() || on_tile || game.snakes.size() > 1 || game.player().growth > 0;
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
