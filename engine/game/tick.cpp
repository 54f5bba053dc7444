#include "engine/game/referee.hpp"
#include "engine/game/step.hpp"

namespace snakelab {
namespace {

constexpr int most_cells = max_side * max_side;
constexpr int most_points = 1'000'000'000;

}  // namespace

void step(const Rules& rules, Game& game, std::span<const Press> keys, Events* events) {
    if (!game.playing()) return;
    const Level& level = rules.level();
    int elapsed_ms = game.tick_ms;
    for (const Press press : keys) {
        const Verdict verdict = game.turns.press(level.turns, game.heading, press.key);
        if (events != nullptr)
            events->push_back({.type = Event::Type::key, .heading = press.key, .verdict = verdict});
        if (level.step_on_key && verdict != Verdict::reversal && press.after_ms != Press::at_tick_end)
            elapsed_ms = std::min<int>(press.after_ms, game.tick_ms);
    }
    const Heading heading = game.turns.take(game.heading);
    if (events != nullptr && heading != game.heading)
        events->push_back({.type = Event::Type::turn, .heading = heading});
    detail::run_ticks(rules, game, 1, [heading](Index) { return heading; }, elapsed_ms, events);
}

void detail::run_eventful_tick(const Rules& rules, Game& game, int elapsed_ms, Events* events) {
    Referee(rules, game, events).run_tick(elapsed_ms);
}

Cause collision(const Rules& rules, const Game& game, Index target) {
    const Square there = game.squares[target];
    if ((there & square::edge) != 0) return Cause::wall;
    if ((there & square::block) != 0) return Cause::block;
    const Level& level = rules.level();
    if (const Item* item = game.item_at(target))
        return level.items[item->kind].fatal ? Cause::item : Cause::none;
    if (!level.self_collision || !square::has_body(there)) return Cause::none;
    const bool tail_leaves = level.tail == TailRule::moves && game.growth == 0 &&
                             target == game.body.tail() && (there & square::count) == 1;
    return tail_leaves ? Cause::none : Cause::self;
}

void Referee::run_tick(int elapsed_ms) {
    const Index target = rules_.board().next(game_.body.head(), game_.heading);
    ++game_.tick;
    if (const Cause cause = collision(rules_, game_, target); cause != Cause::none) {
        game_.status = Status::lost;
        game_.cause = cause;
        game_.crash = target;
        game_.time_ms += elapsed_ms;
        return;
    }
    const Effects effects = game_.item_at(target) != nullptr ? pick_up(target) : Effects{};
    const bool grew = move(target, effects.grow);
    if ((game_.squares[target] & square::outside) != 0) follow_head();
    if (effects.blocks > 0) drop_blocks(effects.blocks);
    game_.time_ms += elapsed_ms;
    if (game_.time_ms >= game_.next_expiry_ms) expire_items();
    restock(true);
    judge(grew);
    plan_ahead();
}

Referee::Effects Referee::pick_up(Index cell) {
    const int kind = game_.item_at(cell)->kind;
    const KindRules& formulas = rules_.kind(kind);
    const Variables before = game_.variables();
    if (events_ != nullptr)
        note({.type = Event::Type::pickup, .kind = kind, .cell = game_.lattice.cell(cell)});
    remove_item(static_cast<int>(game_.squares[cell] & square::count));

    Effects effects;
    effects.grow = count(formulas.grow, before, kind, "grow", -most_cells, most_cells, 0);
    game_.eaten += effects.grow > 0 ? 1 : 0;
    game_.score += count(formulas.score, before, kind, "score", -most_points, most_points, 0);
    if (!rules_.level().items[kind].speed.empty()) {
        const double old_speed = game_.speed;
        game_.speed = evaluate(formulas.speed, before, kind, "speed", -1e12, 1e12, old_speed);
        note({.type = Event::Type::speed, .kind = kind, .value = game_.speed, .before = old_speed});
    }
    effects.blocks = count(formulas.drop_blocks, before, kind, "drop_blocks", 0, most_cells, 0);
    return effects;
}

bool Referee::move(Index target, int grow) {
    Body& body = game_.body;
    const int growth = std::min(game_.growth + grow, most_cells);
    const bool grows = growth > 0 && !body.full();
    game_.growth = std::max(growth - 1, 0);
    for (int shed = grows ? 0 : std::min(1 - std::min(growth, 0), body.length()); shed > 0; --shed) {
        const Index tail = body.pop_tail();
        put(tail, game_.squares[tail] - 1);
    }
    body.push_head(target);
    put(target, game_.squares[target] + 1);
    return grows;
}

bool Referee::fills_region() const {
    const Level& level = rules_.level();
    const auto inside = [&](Index cell) { return (game_.squares[cell] & square::outside) == 0; };
    if (level.self_collision) {
        const auto edible = [&](const Item& item) {
            return inside(item.cell) && !level.items[item.kind].fatal;
        };
        if (game_.free > 0 || std::ranges::any_of(game_.items, edible)) return false;
    } else {
        // A snake that crosses itself need not cover every cell, only be long enough to.
        const int uncovered = rules_.board().zones().size(game_.region) - game_.length();
        if (uncovered > std::ssize(game_.dropped_blocks) ||
            uncovered > std::ranges::count_if(game_.dropped_blocks, inside))
            return false;
    }
    return !rules_.leads_on(game_.region);
}

void Referee::judge(bool grew) {
    const Level& level = rules_.level();
    const auto reached = [](const std::optional<int>& goal, std::int64_t value) {
        return goal && value >= *goal;
    };
    if (grew && fills_region())
        game_.cause = Cause::full;
    else if (reached(level.goal_eaten, game_.eaten) || reached(level.goal_score, game_.score) ||
             reached(level.goal_length, game_.length()) || reached(level.survive_ms, game_.time_ms))
        game_.cause = Cause::goal;
    else if (reached(level.time_limit_ms, game_.time_ms))
        game_.cause = Cause::time;
    else
        return;
    game_.status = game_.cause == Cause::time ? Status::lost : Status::won;
}

void Referee::plan_ahead() {
    const Variables inputs = game_.variables();
    const double tick_ms = rules_.tick_ms()(inputs);
    const bool good = std::isfinite(tick_ms) && tick_ms > 0;
    if (good) game_.tick_ms = static_cast<int>(std::clamp<double>(tick_ms, min_tick_ms, max_tick_ms));
    if (events_ != nullptr && !rules_.tick_ms().is_constant())
        note_formula(good, inputs, Event::no_kind, "tick_ms", tick_ms);

    const Level& level = rules_.level();
    Milliseconds wake = game_.next_expiry_ms;
    if (level.survive_ms) wake = std::min<Milliseconds>(wake, *level.survive_ms);
    if (level.time_limit_ms) wake = std::min<Milliseconds>(wake, *level.time_limit_ms);
    if (!game_.orders.empty()) wake = std::min(wake, game_.orders.front().due_ms);
    bool busy = rules_.restless() || game_.growth > 0;
    for (int kind = 0; const Supply& supply : game_.supplies) {
        const bool placing = supply.placed_left > 0 && may_spawn(kind) &&
                             !(level.items[kind].in_order && supply.placed_on_board > 0);
        busy = busy || placing || supply.no_room || supply.ordered < supply.quota;
        if (supply.per_minute > 0)
            wake = std::min(wake, static_cast<Milliseconds>(std::min(supply.next_arrival_ms(), 1e18)));
        ++kind;
    }
    game_.wake_ms = busy ? 0 : wake;
}

void Referee::note_formula(bool good, const Variables& inputs, int kind, std::string_view key, double value) {
    note({.type = good ? Event::Type::formula : Event::Type::fault,
          .kind = kind,
          .key = key,
          .value = value,
          .inputs = inputs});
}

}  // namespace snakelab
