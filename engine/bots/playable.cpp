#include "engine/bots/playable.hpp"

#include <limits>
#include <utility>

#include "engine/bots/aims.hpp"
#include "engine/bots/mechanics_bot.hpp"
#include "engine/game/start.hpp"

namespace snakelab {
namespace {

/// Whether `careful` ends this game with nothing to aim for, and with nothing on its way by the clock.
bool gets_stuck(const Rules& rules, const Aims& aims, std::uint64_t seed, const std::stop_token& stop) {
    constexpr Tick most_ticks = 3000;
    constexpr Tick most_idle = 500;
    constexpr Tick least_idle = 40;
    Game game = new_game(rules, seed);
    MechanicsBot bot(rules, MechanicsBot::Style::careful);
    bot.begin(game);
    Aims::Distances nearest;
    aims.measure(game.variables(), nearest);
    Tick nearer_at = 0;
    const auto idle = [&] { return std::min(game.tick - nearer_at, bot.aimless_ticks(game)); };
    while (game.playing() && game.tick < most_ticks && idle() < most_idle && !stop.stop_requested()) {
        bot.play(rules, game, most_ticks - game.tick);
        if (aims.note_nearest(game.variables(), nearest)) nearer_at = game.tick;
    }
    return game.status != Status::won && !stop.stop_requested() && idle() >= least_idle;
}

/// Whether an item may yet come that the bot would go for.
bool is_worth_waiting(const Rules& rules, const Aims& aims) {
    const Level& level = rules.level();
    const Formula& goal = rules.goal_when();
    const bool counts = level.goal_eaten || level.goal_score || level.goal_length ||
                        goal.uses(Variable::eaten) || goal.uses(Variable::score) ||
                        goal.uses(Variable::length);
    for (int kind = 0; kind < rules.kind_count(); ++kind)
        if (rules.kind(kind).arrives() && !level.items[kind].fatal &&
            (counts || has(aims.watched_items(), kind)))
            return true;
    return level.survive_ms.has_value();
}

}  // namespace

Result<> check_playable(const Rules& rules, const std::stop_token& stop) {
    const Level& level = rules.level();
    if (level.turn_based) return fail("bots do not play a turn-based level; solve it instead");
    if (!level.has_goal() || !has_mechanics(rules)) return {};
    if (rules.has_rivals()) {
        // A rival may open the way, so only a box puzzle is refused, if it is one without them.
        if (!has_boxes(level) || rules.goal_when().uses(Variable::rivals) ||
            rules.goal_when().uses(Variable::rival_score))
            return {};
        Level alone = level;
        alone.rivals.clear();
        alone.lose_when.clear();
        return check_playable(Rules(std::move(alone), &rules), stop);
    }
    const Aims aims(rules);

    if ((level.goal_when.empty() && aims.count() == 1 && !has_boxes(level)) || is_worth_waiting(rules, aims))
        return {};
    for (std::uint64_t seed = 1; seed <= 3; ++seed)
        if (!gets_stuck(rules, aims, seed, stop)) return {};
    if (has_boxes(level))
        return fail(
            "bots find no way to the goal: they push a box aside or straight to its tile, but solve no box "
            "puzzles");
    return fail(level.goal_when.empty()
                    ? "bots find no way to the goal: nothing that they can reach opens the way on"
                    : "bots find no way to the goal: nothing that they can reach brings goal.when nearer");
}

bool mechanics_allow_cycle(const Rules& rules) {
    const Kinds in_play = tile_kinds_in_play(rules.board());
    for (int kind = 0; kind < rules.tile_count(); ++kind)
        if (const TileTraits& traits = rules.board().traits(tile_of_kind(kind));
            has(in_play, kind) && (!rules.tile(kind).solid.is_constant() || traits.enter != all_sides ||
                                   !traits.steer || traits.becomes))
            return false;
    return rules.level().goal_when.empty() && rules.lose_when().always_zero() && !rules.has_walkers() &&
           !has_boxes(rules.level());
}

}  // namespace snakelab
