#include "engine/bots/forecast.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <ranges>

#include "engine/base/random.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/tile_changes.hpp"

namespace snakelab {
namespace {

/// With what is a snake's own as that one has it now.
Variables seen_by(const Game& game, const Snake& snake, Variables inputs) {
    using enum Variable;
    const Variables own = game.variables(snake);
    for (const Variable variable : {length, score, eaten, rivals, rival_score})
        inputs[variable] = own[variable];
    return inputs;
}

}  // namespace

Forecast::Forecast(const Rules& rules, const Aims& aims)
    : rules_(rules),
      board_(rules.board()),
      aims_(aims),
      walkers_(rules),
      others_(rules),
      marks_(board_.indexer().size()) {}

void Forecast::look(const Game& game, const Snake& snake) {
    game_ = &game;
    snake_ = &snake;
    ++look_;
    walkers_.look(game, snake);
    forgotten_ += size();
    squares_ = game.squares;
    tiles_ = game.tiles;
    saved_.clear();
    changes_.clear();
    laid_out_ = {-1, 0};
    boxes_on_ = {};
    for (const Item& item : game.items) {
        Square& there = squares_[item.cell];
        if (walkers_.follows(item)) there &= ~square::item_bits;
        if ((there & square::pushable) != 0 && (there & square::tile) != 0)
            ++boxes_on_[kind_of(tiles_[item.cell])];
    }

    if (game.has_rivals()) {
        others_.look(game, snake);
        present_ = game.variables(snake);
        others_on_ = {};
        for (const Snake& other : game.snakes)
            for (int i = 0; &other != &snake && other.alive() && i < other.length(); ++i)
                if ((squares_[other.body[i]] & square::tile) != 0)
                    ++others_on_[kind_of(tiles_[other.body[i]])];
    }
    Future present{.move = {snake.head(), snake.heading},
                   .tail = 1 - snake.length(),
                   .growth = snake.growth,
                   .tick_ms = game.tick_ms,
                   .plain_tick_ms = game.plain_tick_ms,
                   .time_ms = game.time_ms,
                   .solid = game.solid,
                   .self_collision = game.self_collision};
    for (int move = present.tail; move <= 0; ++move) {
        const Index cell = snake.body[-move];
        squares_[cell] &= ~square::item_bits;
        mark(cell).body = move;
        enter_tile(present, cell, move);
    }
    present.effects = {};
    futures_.assign(1, present);
}

Forecast::Mark& Forecast::mark(Index cell) {
    Mark& found = marks_[cell];
    if (found.look != look_)
        found = {look_, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    return found;
}

/// Whether `from_move` or a later one has entered the cell.
bool Forecast::has_body(const Future& future, Index cell, int from_move) {
    const Mark& known = mark(cell);
    const int oldest = std::max(from_move, known.earliest);
    for (const Future* at = &future; at->depth >= oldest; at = &futures_[at->parent])
        if (at->move.cell == cell) return true;
    return known.body >= from_move;
}

Forecast::Totals Forecast::totals(const Future& future) const {
    if (future.change >= 0) return changes_[future.change].totals;
    return {snake_->score, snake_->eaten, game_->speed};
}

void Forecast::add_change(Future& future, Change change) {
    change.previous = future.change;
    change.totals = totals(future);
    future.change = static_cast<int>(changes_.size());
    changes_.push_back(change);
}

void Forecast::enter_tile(Future& future, Index cell, int depth) {
    if ((squares_[cell] & square::tile) == 0) return;
    const int kind = kind_of(tiles_[cell]);
    const bool pressed = has(aims_.watched(Counter::on), kind);
    const bool counted = has(aims_.watched(Counter::entered), kind);
    future.effects.wears = board_.traits(tiles_[cell]).becomes.has_value();
    future.effects.counted |= counted;
    if (pressed) future.began = depth;
    if (pressed || counted || future.effects.wears)
        add_change(future, {.type = Change::Type::entry, .kind = kind, .cell = cell, .depth = depth});
}

void Forecast::lay_out(const Future& future) {
    const std::pair wanted(future.change, future.change < 0 ? 0 : future.tail);
    if (wanted == laid_out_) return;
    laid_out_ = wanted;
    for (const Saved& saved : saved_ | std::views::reverse) {
        squares_[saved.cell] = saved.square;
        if (!tiles_.empty()) tiles_[saved.cell] = saved.tile;
    }
    saved_.clear();
    to_apply_.clear();
    for (int at = future.change; at >= 0; at = changes_[at].previous) to_apply_.push_back(at);
    for (const int at : to_apply_ | std::views::reverse) apply(changes_[at], future.tail);
}

void Forecast::apply(const Change& change, int tail) {
    const auto set = [&](Index cell, Square value) {
        saved_.push_back({cell, squares_[cell], tiles_.empty() ? Tile::empty : tiles_[cell]});
        squares_[cell] = value;
    };
    const Square there = squares_[change.cell];
    if (change.type == Change::Type::push) set(change.to, squares_[change.to] | (there & square::item_bits));
    if (change.type != Change::Type::entry) return set(change.cell, there & ~square::item_bits);
    const std::optional<Tile> next = board_.traits(tile_of_kind(change.kind)).becomes;
    if (!next || change.depth >= tail) return;
    set(change.cell, board_.square_for(change.cell, *next) | (there & square::outside));
    tiles_[change.cell] = *next;
}

std::optional<Landing> Forecast::landing(Id from, Heading heading) {
    const Future& future = futures_[from];
    lay_out(future);
    const Ground under = ground(future);
    if (board_.leaving(future.move.cell, future.move.heading, heading, under) != heading) return std::nullopt;
    const Landing to = board_.landing(future.move.cell, heading, under);
    if (!to.on_floor() || others_.bars(to.cell, future.depth + 1)) return std::nullopt;
    if ((to.meets & square::pushable) != 0 && has_body(future, board_.beside(to.cell, heading), future.tail))
        return std::nullopt;
    const bool tail_leaves = rules_.level().tail == TailRule::moves && future.growth == 0;
    if (future.self_collision && has_body(future, to.cell, future.tail + (tail_leaves ? 1 : 0)))
        return std::nullopt;
    return to;
}

bool Forecast::is_taken(const Future& future, int item) const {
    for (int at = future.change; at >= 0; at = changes_[at].previous)
        if (changes_[at].type == Change::Type::pickup && changes_[at].item == item) return true;
    return false;
}

/// Returns the growth; none if the item is fatal.
std::optional<int> Forecast::pick_up(Future& future, int item) {
    const Item& taken = game_->items[item];
    if (taken.expires_ms <= futures_[future.parent].time_ms) return 0;
    if (rules_.level().items[taken.kind].fatal) return std::nullopt;
    const Pickup pickup = pickup_of(rules_, taken.kind, variables(futures_[future.parent], false));
    add_change(future, {.type = Change::Type::pickup,
                        .kind = taken.kind,
                        .item = item,
                        .cell = future.move.cell,
                        .depth = future.depth,
                        .time_ms = future.time_ms});
    Totals& after = changes_.back().totals;
    after = {after.score + pickup.score, after.eaten + pickup.eaten(), pickup.speed};
    future.effects.picked = taken.kind;
    future.effects.placed = taken.placed;
    future.effects.counted = true;
    if (has(aims_.watched(Counter::since), taken.kind)) future.began = future.depth;
    return pickup.grow;
}

/// Returns false if one is fatal. The head meets one that is on its cell before the walkers move, or after.
bool Forecast::meet_walkers(Future& future, int& grow) {
    for (const auto [cell, walker] : walkers_.crossings(future.move.cell)) {
        const int item = walkers_.item_of(walker);
        if (item < 0) continue;
        const auto is_here = [&, at = cell, which = walker](int ticks) {
            return walkers_.cell_after(which, std::max(future.depth + ticks, 0)) == at;
        };
        if (!is_here(-1) && !is_here(0)) {
            future.effects.close_call |=
                rules_.level().items[game_->items[item].kind].fatal && (is_here(-2) || is_here(1));
        } else if (!is_taken(future, item)) {
            const std::optional<int> more = pick_up(future, item);
            if (!more) return false;
            grow += *more;
        }
    }
    return true;
}

std::optional<Forecast::Id> Forecast::after(Id from, Heading heading, Landing to) {
    Future next = futures_[from];
    lay_out(next);
    const Heading back = opposite(heading);
    next.effects = {.forced = board_.leaving(next.move.cell, next.move.heading, back, ground(next)) != back};
    next.parent = from;
    next.move = {to.cell, heading};
    ++next.depth;
    next.time_ms += next.tick_ms;

    int grow = 0;
    if ((to.meets & square::pushable) != 0) {
        next.effects.pushed_to = board_.beside(to.cell, heading);
        next.effects.counted = true;
        add_change(next, {.type = Change::Type::push, .cell = to.cell, .to = next.effects.pushed_to});
    } else if ((to.meets & square::item) != 0) {
        const std::optional<int> more = pick_up(next, static_cast<int>(to.meets & square::count));
        if (!more) return std::nullopt;
        grow = *more;
    }
    if ((to.meets & square::no_spawn) != 0 && !meet_walkers(next, grow)) return std::nullopt;
    const int growth = std::min(next.growth + grow, max_cells);
    next.growth = std::max(growth - 1, 0);
    if (growth <= 0) next.tail = std::min(next.tail + 1 - growth, next.depth);
    enter_tile(next, to.cell, next.depth);
    if (!settle(next)) return std::nullopt;

    int& earliest = mark(to.cell).earliest;
    earliest = std::min(earliest, next.depth);
    futures_.push_back(next);
    return size() - 1;
}

/// Whether the counters of this future, and not the clock alone, make `goal.when` true for a person.
bool Forecast::meets_goal_for_others(const Future& future, const Variables& inputs) const {
    if (!others_.is_wary() || !(future.effects.counted || future.began == future.depth)) return false;
    return std::ranges::any_of(game_->snakes, [&](const Snake& person) {
        if (!person.alive() || !rules_.is_human(game_->number_of(person))) return false;
        const Variables with = seen_by(*game_, person, inputs);
        const Variables without{with.values, present_.counts, present_.read_count};
        return Evaluation{with}.test(rules_.goal_when(), {}, false) &&
               !Evaluation{without}.test(rules_.goal_when(), {}, false);
    });
}

/// The end of a tick. Returns false if a rule loses the game.
bool Forecast::settle(Future& future) {
    Variables inputs = variables(future, false);
    const Evaluation evaluation{inputs};
    const auto test = [&](const Formula& formula, bool fallback) {
        return evaluation.test(formula, {}, fallback);
    };
    if (has_goals()) {
        const Totals sums = totals(future);
        future.won = judge_goals(rules_.level(), {sums.eaten, sums.score, future.length(), future.time_ms}) ==
                         Cause::goal ||
                     test(rules_.goal_when(), false);
        if (!future.won && test(rules_.lose_when(), false)) return false;
    } else if (meets_goal_for_others(future, inputs)) {
        return false;
    }
    if (snake_ != &game_->leader()) inputs = seen_by(*game_, game_->leader(), inputs);
    if (!rules_.self_collision().is_constant())
        future.self_collision = test(rules_.self_collision(), future.self_collision);
    for (int kind = 0; kind < rules_.tile_count(); ++kind)
        if (const Formula& solid = rules_.tile(kind).solid;
            !solid.is_constant() && test(solid, has(future.solid, kind)) != has(future.solid, kind))
            future.solid ^= 1U << kind;

    const Formula& tick_ms = rules_.tick_ms();
    if (future.effects.counted || future.tail == futures_[future.parent].tail ||
        tick_ms.follows_the_clock() || tick_ms.uses(Counter::on))
        future.plain_tick_ms = tick_length(rules_, inputs).value_or(future.plain_tick_ms);
    future.tick_ms = (squares_[future.move.cell] & square::tile) == 0
                         ? future.plain_tick_ms
                         : paced(rules_, kind_of(tiles_[future.move.cell]), inputs, future.plain_tick_ms);
    return true;
}

Variables Forecast::variables(const Future& future, bool lasting) {
    read_ = &future;
    read_lasting_ = lasting;
    const Totals sums = totals(future);
    const int length = future.length() + (lasting ? future.growth : 0);
    return {{static_cast<double>(length), static_cast<double>(sums.score), sums.speed,
             static_cast<double>(sums.eaten), lasting ? 0 : static_cast<double>(future.time_ms) / 1000,
             static_cast<double>(game_->free + futures_[now].length() - length),
             lasting ? 0 : static_cast<double>(game_->tick + future.depth), present_[Variable::rivals],
             present_[Variable::rival_score]},
            this,
            [](const void* counts, CounterUse use) {
                const auto& forecast = *static_cast<const Forecast*>(counts);
                return forecast.count(*forecast.read_, use, forecast.read_lasting_);
            }};
}

Variables Forecast::lasting_variables(Id id) { return variables(futures_[id], true); }

double Forecast::count(const Future& future, CounterUse use, bool lasting) const {
    using enum Change::Type;
    if (use.counter == Counter::since && lasting) return std::numeric_limits<double>::infinity();
    // Entries are listed only for the tiles that the aims watch.
    if (use.counter == Counter::on && !has(aims_.watched(Counter::on), use.kind)) return game_->count(use);
    int more = 0;
    for (int at = future.change; at >= 0; at = changes_[at].previous) {
        const Change& change = changes_[at];
        if (change.type == push && use.counter == Counter::on)
            more +=
                static_cast<int>(is_on(change.to, use.kind)) - static_cast<int>(is_on(change.cell, use.kind));
        if (change.type != (counts_tiles(use.counter) ? entry : pickup) || change.kind != use.kind) continue;
        if (use.counter == Counter::since) return static_cast<double>(future.time_ms - change.time_ms) / 1000;
        const bool counts =
            use.counter == Counter::on ? !lasting && change.depth >= future.tail : change.depth > 0;
        more += counts ? 1 : 0;
    }
    if (use.counter == Counter::on) return boxes_on_[use.kind] + (lasting ? 0 : others_on_[use.kind]) + more;
    if (use.counter == Counter::since) {
        const Supply& supply = game_->supplies[use.kind];
        return supply.got == 0 ? game_->count(use)
                               : static_cast<double>(future.time_ms - supply.got_at_ms) / 1000;
    }
    if (use.counter != Counter::left) return game_->count(use) + more;
    // One that is kept on the board comes back while the supply lasts.
    const Supply& supply = game_->supplies[use.kind];
    const std::optional<int>& total = rules_.level().items[use.kind].total;
    const int replaced = lasting ? 0
                                 : std::min({more, total ? *total - supply.spawned : more,
                                             std::max(supply.keep - supply.on_board + more, 0)});
    return game_->count(use) - more + replaced;
}

std::uint64_t Forecast::passing_state(Id id) const {
    const Future& future = futures_[id];
    std::uint64_t state =
        2 * std::uint64_t{future.solid & ~aims_.timed_tiles()} + (future.self_collision ? 1 : 0);
    for (Kinds kinds = aims_.watched(Counter::on); kinds != 0; kinds &= kinds - 1)
        state =
            combine(state, static_cast<int>(count(future, {Counter::on, std::countr_zero(kinds)}, false)));
    return state;
}

bool Forecast::survives(std::span<const Move> route) {
    std::optional<Id> at = now;
    for (const Move move : route) {
        if (futures_[*at].won) break;
        const std::optional<Landing> to = landing(*at, move.heading);
        at = to ? after(*at, move.heading, *to) : std::nullopt;
        if (!at) return false;
    }
    return true;
}

Route Forecast::route_to(Id id) const {
    Route route(futures_[id].depth);
    for (; id != now; id = futures_[id].parent) route[futures_[id].depth - 1] = futures_[id].move;
    return route;
}

}  // namespace snakelab
