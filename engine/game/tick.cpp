#include "engine/game/tick.hpp"

#include "engine/game/dropped_blocks.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/game/region.hpp"
#include "engine/game/rival_lives.hpp"
#include "engine/game/rival_moves.hpp"
#include "engine/game/snake_move.hpp"
#include "engine/game/spawn.hpp"
#include "engine/game/step.hpp"
#include "engine/game/tile_changes.hpp"
#include "engine/game/walkers.hpp"

namespace snakelab {
namespace {

/// How the game would end for this snake; `none` if it goes on.
Cause judge(const GameUpdate& update, const Snake& snake, bool grew) {
    const auto& [rules, game, events] = update;
    if (grew && fills_region(rules, game, snake)) return Cause::full;
    const Cause by_goals =
        judge_goals(rules.level(), {snake.eaten, snake.score, snake.length(), game.time_ms});
    if (by_goals == Cause::goal || (rules.goal_when().always_zero() && rules.lose_when().always_zero()))
        return by_goals;
    const Variables inputs = game.variables(snake);
    const Evaluation evaluation{.inputs = inputs, .events = events};
    if (evaluation.test(rules.goal_when(), "goal.when", false)) return Cause::goal;
    return evaluation.test(rules.lose_when(), "goal.lose_when", false) ? Cause::rule : by_goals;
}

constexpr bool is_win(Cause cause) { return cause == Cause::full || cause == Cause::goal; }

void end_game(Game& game, Cause cause) {
    game.cause = cause;
    game.status = is_win(cause) ? Status::won : Status::lost;
    game.winners = is_win(cause) ? only(0) : 0;
}

/// Each person's snake has the goals to itself. The first to win or to break the rule ends the game for all,
/// and its status is the player's.
void judge_people(const GameUpdate& update, SnakeSet grew) {
    const auto& [rules, game, events] = update;
    SnakeSet won = 0;
    SnakeSet broke_rule = 0;
    SnakeSet people = 0;
    Cause players = game.player().fate;
    bool over = false;
    for (const int number : rules.snake_order()) {
        if (!rules.is_human(number) || !game.snakes[number].alive()) continue;
        const Cause ending = judge(update, game.snakes[number], has(grew, number));
        people |= only(number);
        won |= is_win(ending) ? only(number) : 0;
        broke_rule |= ending == Cause::rule ? only(number) : 0;
        over = over || ending != Cause::none;
        if (number == 0) players = ending;
    }
    if (!over) return;
    const SnakeSet winners = won != 0 || broke_rule == 0 ? won : people & ~broke_rule;
    if (has(winners, 0) && !is_win(players)) players = Cause::goal;
    if (winners != 0 && !has(winners, 0) && (players == Cause::none || players == Cause::time))
        players = Cause::beaten;
    end_game(game, players);
    game.winners = winners;
}

/// All that follows the moves of snakes and walkers, in a game that has not ended by a death.
[[gnu::always_inline]] inline void go_on(const GameUpdate& update, SnakeSet grew) {
    const auto& [rules, game, events] = update;
    if (game.time_ms >= game.next_expiry_ms) expire_items(update);
    restock(update, true);
    const bool settled = !rules.has_conditions() || settle_tiles(update);
    if (game.has_rivals())
        judge_people(update, grew);
    else if (const Cause ending = judge(update, game.player(), grew != 0); ending != Cause::none)
        end_game(game, ending);
    plan_next_tick(update);
    if (!settled) game.wake_ms = 0;
}

/// All that follows a lone snake's move. The walkers before `first_walker` have moved too.
[[gnu::always_inline]] inline void finish_tick(const GameUpdate& update, Progress progress,
                                               std::size_t first_walker) {
    const auto& [rules, game, events] = update;
    Snake& snake = game.player();
    if (snake.fate == Cause::none && rules.has_walkers()) meet_walkers(update, first_walker, progress);
    if (progress.ways_changed) update_region(update);
    game.time_ms = progress.end_ms;
    if (snake.fate == Cause::none) return go_on(update, progress.grew);
    snake.presence = Presence::crashed;
    snake.left_ms = game.time_ms;
    snake.left_tick = game.tick;
    end_game(game, snake.fate);
}

/// Also for a game whose player is dead, and whose rivals an edit has taken away.
[[gnu::noinline]] void run_tick_with_rivals(const GameUpdate& update, int elapsed_ms) {
    const auto& [rules, game, events] = update;
    Progress progress{.end_ms = game.time_ms + elapsed_ms, .tick = game.tick + 1};
    move_snakes(update, progress);
    ++game.tick;
    if (rules.has_walkers() && has_living_person(rules, game))
        remove_dead(update, meet_walkers(update, 0, progress), progress);
    if (progress.ways_changed) update_region(update);
    game.time_ms = progress.end_ms;
    if (!has_living_person(rules, game)) return end_game(game, game.player().fate);
    bring_in_rivals(update);
    go_on(update, progress.grew);
}

}  // namespace

void run_tick(const GameUpdate& update, int elapsed_ms) {
    const auto& [rules, game, events] = update;
    Snake& snake = game.player();
    if (game.has_rivals() || !snake.alive()) return run_tick_with_rivals(update, elapsed_ms);
    Progress progress{.end_ms = game.time_ms + elapsed_ms};
    const Landing landing = rules.board().landing(snake.head(), snake.heading, game.ground());
    snake.fate = collision(rules, game, snake, landing);
    if (snake.fate == Cause::none) {
        const Pickup pickup = clear_landing(update, snake, landing, progress);
        claim_landing(update, snake, landing, progress);
        move_body(update, snake, landing.cell, pickup.grow, progress);
        drop_blocks_of_move(update, pickup.blocks, progress);
    } else {
        snake.crash = landing.cell;
    }
    ++game.tick;
    finish_tick(update, progress, 0);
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
        finish_tick(update, {.end_ms = end_ms}, moved);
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
    const bool on_tile = (game.squares[game.leader().head()] & square::tile) != 0;
    game.tick_ms = on_tile ? paced(update, game.plain_tick_ms) : game.plain_tick_ms;

    const Level& level = rules.level();
    Milliseconds wake = game.next_expiry_ms;
    if (level.survive_ms) wake = std::min<Milliseconds>(wake, *level.survive_ms);
    if (level.time_limit_ms) wake = std::min<Milliseconds>(wake, *level.time_limit_ms);
    if (!game.orders.empty()) wake = std::min(wake, game.orders.front().due_ms);
    bool busy = rules.changes_every_tick() || on_tile;
    for (const Snake& snake : game.snakes) {
        busy = busy || (snake.growth > 0 && snake.alive());
        if (!snake.alive()) wake = std::min(wake, entry_due_ms(rules, game, snake));
    }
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
