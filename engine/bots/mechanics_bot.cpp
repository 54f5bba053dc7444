#include "engine/bots/mechanics_bot.hpp"

#include <algorithm>
#include <utility>

namespace snakelab {

MechanicsBot::MechanicsBot(const Rules& rules, Style style, Skill skill)
    : rules_(rules),
      style_(style == Style::hunter ? Style::careful : style),
      planner_(rules),
      timing_(rules, skill) {
    if (style == Style::hunter && rules.has_rivals()) chase_.emplace(rules);
}

void MechanicsBot::begin(const Game& game) {
    RouteBot::begin(game);
    planner_.begin();
    timing_.begin(game, own(game));
    memory_ = {.random = Random(bot_seed(rules_, game, own(game)))};
}

int MechanicsBot::stands_after_change(int made) const {
    return style_ == Style::person ? timing_.stands_after_change(made) : made;
}

// Other snakes also shut doors, push boxes and wear tiles away.
bool MechanicsBot::is_threatened(const Game& game, std::span<const Move> rest) {
    OtherSnakes& others = planner_.forecast().others();
    Index from = own(game).head();
    for (const Move move : rest.first(std::min<std::size_t>(rest.size(), others.reaction() + 1))) {
        const Landing to = rules_.board().landing(from, move.heading, game.ground());
        if (!to.on_floor()) return true;
        from = to.cell;
    }
    return others.threaten(game, own(game), rest);
}

// A walker that the body has held up comes later than was foreseen.
bool MechanicsBot::has_news(const Game& game, std::span<const Move> rest) {
    constexpr std::size_t moves_checked = 12;
    std::uint64_t draws = 0;
    for (const Supply& supply : game.supplies) draws += supply.draws;
    const bool moved = std::exchange(memory_.draws, draws) != draws;
    if (rules_.has_rivals() && is_threatened(game, rest)) return true;
    if (moved || rest.empty() || !rules_.has_walkers()) return moved;
    planner_.forecast().look(game, own(game));
    return !planner_.forecast().survives(rest.first(std::min(rest.size(), moves_checked)));
}

int MechanicsBot::look_ahead(const Snake& snake) const {
    if (style_ == Style::person) return timing_.skill().look_ahead;
    return style_ == Style::careful ? 2 * (snake.length() + snake.growth) + 24 : 4;
}

std::optional<Planner::Choice> MechanicsBot::choose(const Game& game) {
    if (game.tick < memory_.next_search) return std::nullopt;
    // After a long wait any way will do, so that it never circles for ever.
    const Tick patience =
        style_ == Style::careful ? 300 + Tick{10} * own(game).length() : 100 + Tick{4} * own(game).length();
    const bool reckless =
        style_ == Style::greedy || game.tick - memory_.in_danger_since.value_or(game.tick) > patience;
    const std::optional<Planner::Choice> choice = planner_.choose(reckless ? 0 : look_ahead(own(game)));

    const auto note = [&](std::optional<Tick>& since, bool holds) {
        since = holds ? std::optional(since.value_or(game.tick)) : std::nullopt;
    };
    note(memory_.in_danger_since, !choice && planner_.met_danger());
    note(memory_.aimless_since, !planner_.saw_aim());
    if (!choice) memory_.next_search = game.tick + std::min<Tick>(aimless_ticks(game) / 16, 32);
    return choice;
}

Forecast::Id MechanicsBot::wander(const Game& game) {
    Forecast& forecast = planner_.forecast();
    const bool reshapes = style_ == Style::careful && memory_.in_danger_since;
    WayOut::Way way =
        planner_.way_out().find(Forecast::now, look_ahead(own(game)), reshapes ? &memory_.random : nullptr);
    if (!way.is_safe && rules_.has_rivals()) {
        // Better a risk than certain death.
        forecast.others().set_wary(false);
        const WayOut::Way risky = planner_.way_out().find(Forecast::now, look_ahead(own(game)));
        if (risky.is_safe || forecast[risky.end].depth > forecast[way.end].depth) way = risky;
    }
    if (way.is_safe || style_ != Style::careful) return way.end;
    // The search is not exhaustive, and may miss the way that an earlier one found.
    const Tick made = std::min(game.tick - memory_.way_out_tick, std::ssize(memory_.way_out));
    const auto rest = std::span(memory_.way_out).subspan(made);
    const bool better = std::ssize(rest) > forecast[way.end].depth && forecast.survives(rest);
    return better ? forecast.size() - 1 : way.end;
}

/// Fills `route` and returns true if there is a safe way to chase.
bool MechanicsBot::hunt(const Game& game, Route& route) {
    Forecast& forecast = planner_.forecast();
    route = chase_->next_moves(game, own(game), planner_.sees_food_to_win());
    return !route.empty() && forecast.survives(route) &&
           planner_.way_out().find(forecast.size() - 1, look_ahead(own(game))).is_safe;
}

void MechanicsBot::plan(const Game& game, Route& route) {
    const int blind = style_ == Style::person ? timing_.draw_reaction(game) : 0;
    planner_.forecast().others().set_reaction(blind);
    planner_.look(game, own(game));
    if (chase_ && hunt(game, route)) return;
    const Forecast& forecast = planner_.forecast();
    const std::optional<Planner::Choice> choice =
        style_ == Style::person ? choose_as_person(game) : choose(game);
    const Forecast::Id end = choice ? choice->end : wander(game);
    route = forecast.route_to(end);
    memory_.way_out = route;
    memory_.way_out_tick = game.tick;

    Tick kept =
        std::max<Tick>(2 + blind, std::min<Tick>(memory_.next_search - game.tick, std::ssize(route) / 2));
    if (choice) {
        // Only a random item is followed by one that the player has to react to.
        const Forecast::Future& target = forecast[choice->target];
        kept =
            target.depth + (target.effects.picked != Forecast::no_kind && !target.effects.placed ? blind : 0);
    }
    if (style_ == Style::careful && rules_.has_rivals())
        kept = std::min<Tick>(kept, planner_.forecast().others().safe_moves(game, own(game)));

    // Past what the player has looked at, and with no way out at all, the snake runs straight on.
    for (Move last = route.empty() ? forecast[Forecast::now].move : route.back();
         std::ssize(route) < (choice ? kept : 1) && square::is_floor(game.squares[last.cell]);)
        last = route.emplace_back(rules_.board().landing(last.cell, last.heading).cell, last.heading);
    if (route.empty()) route.push_back(forecast[Forecast::now].move);
    const int moves = static_cast<int>(std::min(kept, std::ssize(route)));
    if (style_ != Style::person) return route.resize(moves);
    const bool to_item = choice && forecast[choice->target].effects.picked != Forecast::no_kind;
    timing_.mistime(game, own(game), route,
                    {moves, to_item ? forecast[choice->target].depth : 0, waits_until(end)});
}

// After a miss a person goes on for the same item, if the way there is plain.
std::optional<Planner::Choice> MechanicsBot::choose_as_person(const Game& game) {
    const Forecast& forecast = planner_.forecast();
    const TurnSpacing spacing = timing_.spacing(game);
    const std::optional<Pursuit> last = std::exchange(memory_.pursuit, std::nullopt);
    std::optional<Planner::Choice> choice;
    if (const Item* item = last ? game.item_at(last->item.cell) : nullptr;
        item != nullptr && *item == last->item && timing_.missed())
        choice = first_safe(
            game,
            {rules_, game, own(game), spacing, item->cell, static_cast<int>(std::abs(last->due - game.tick))},
            last->worth);
    const bool resumed = choice.has_value();
    if (!resumed) choice = choose(game);
    if (!choice || forecast[choice->target].effects.picked == Forecast::no_kind) return choice;
    const Item* item = game.item_at(forecast[choice->target].move.cell);
    if (item == nullptr || item->step >= 0) return choice;
    if (!resumed)
        choice = first_safe(game, {rules_, game, own(game), spacing, forecast.route_to(choice->target)},
                            choice->worth)
                     .value_or(*choice);
    memory_.pursuit = {*item, choice->worth, game.tick + forecast[choice->target].depth};
    return choice;
}

std::optional<Planner::Choice> MechanicsBot::first_safe(const Game& game, EasyRoutes routes, Worth worth) {
    Forecast& forecast = planner_.forecast();
    while (routes.next(easier_)) {
        if (!forecast.survives(easier_)) continue;
        const Forecast::Id target = forecast.size() - 1;
        if (forecast[target].won) return Planner::Choice{target, target, worth};
        if (forecast[target].effects.picked == Forecast::no_kind) break;
        const WayOut::Way way = planner_.way_out().find(target, look_ahead(own(game)));
        if (!way.is_safe) break;
        return Planner::Choice{target, way.end, worth};
    }
    return std::nullopt;
}

std::span<const int> MechanicsBot::waits_until(Forecast::Id end) {
    const Forecast& forecast = planner_.forecast();
    tick_ms_.resize(forecast[end].depth);
    for (Forecast::Id at = end; at != Forecast::now; at = forecast[at].parent)
        tick_ms_[forecast[at].depth - 1] =
            forecast[at].effects.forced ? TurnTiming::no_key : forecast[forecast[at].parent].tick_ms;
    return tick_ms_;
}

}  // namespace snakelab
