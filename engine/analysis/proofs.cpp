#include "engine/analysis/proofs.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/analysis/pace.hpp"
#include "engine/base/text.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/start.hpp"
#include "engine/level/people.hpp"

namespace snakelab {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The most that all items together can give.
struct Yield {
    double pickups = 0;  ///< That grow the snake.
    double growth = 0;
    double score = 0;
    bool shrinks = false;
    bool walks =
        false;  ///< Items that come to the head are picked up without a move or a cell of growth each.
    bool takes_cells = false;  ///< Dropped blocks and fatal items leave fewer cells to fill.
};

Yield yield_of(const Rules& rules) {
    Yield yield;
    // Tiles that change may leave fewer cells to fill too.
    yield.takes_cells = std::ranges::any_of(rules.level().tile_kinds,
                                            [](const TileKind& kind) { return !kind.becomes.empty(); });
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        const ItemKind& item = rules.level().items[kind];
        const auto limit = supply_of(rules, kind);
        if (limit == 0) continue;
        yield.takes_cells = yield.takes_cells || item.fatal || item.push || rules.kind(kind).drops_blocks();
        if (item.fatal || item.push) continue;
        yield.walks = yield.walks || !item.paths.empty();
        const double supply = limit ? static_cast<double>(*limit) : endless;
        const auto most = [](const Formula& formula) {
            return formula.is_constant() ? std::floor(formula({})) : endless;
        };
        const double grow = most(rules.kind(kind).grow);
        yield.shrinks = yield.shrinks || grow < 0 || grow == endless;
        if (grow > 0) {
            yield.pickups += supply;
            yield.growth += supply * grow;
        }
        if (const double score = most(rules.kind(kind).score); score > 0) yield.score += supply * score;
    }
    return yield;
}

bool always_collides(const Level& level) {
    const Formula collides = Formula::of(level.self_collision, level);
    return collides.is_constant() && collides({}) != 0;
}

std::string too_few_ticks(double most_ticks) {
    return fmt::format("the time limit allows only {:.0f} move{}", most_ticks,
                       std::round(most_ticks) == 1 ? "" : "s");
}

/// Why the snake cannot win by growing to fill this room; empty if there is no proof.
std::string why_unfillable(const Level& level, const Room& room, const Yield& yield, double most_ticks) {
    if (yield.takes_cells) return {};
    if (level.length + yield.growth < room.cells)
        return fmt::format("too few items: they grow the snake to {:.0f} of the {} cells",
                           level.length + yield.growth, room.cells);
    if (level.length + most_ticks < room.cells) return too_few_ticks(most_ticks);
    if (!always_collides(level)) return {};
    if (room.colour_surplus > 1)
        return fmt::format(
            "chequerboard parity: one colour has {} more cells than the other, and a body takes them by "
            "turns",
            *room.colour_surplus);
    // The head can end in one dead end. The tail lies in another only if it has never moved.
    const auto tail_may_start_in = [&](Cell tip) {
        return !level.start || tip.x == level.start->x || tip.y == level.start->y;
    };
    // The body may start on tiles in a way that no move could lead.
    if (level.tile_kinds.empty() &&
        room.tips.size() > (std::ranges::any_of(room.tips, tail_may_start_in) ? 2 : 1))
        return fmt::format("there are {} dead ends, and a snake cannot leave one", room.tips.size());
    return {};
}

/// Filling any room with nothing beyond it wins, so each of those needs a proof. The first one's is kept.
Proofs filling_proofs(const Rules& rules, const Survey& survey, const Yield& yield, double most_ticks) {
    const std::set<Zone> starts = start_zones(rules.board(), rules.level());
    Proofs proofs;
    for (const auto& [zone, room] : survey.rooms) {
        const auto leads_here = [&, end = zone](Zone start) {
            return rules.board().zones().reaches(start, end);
        };
        if (rules.has_rivals() && std::ranges::none_of(starts, leads_here)) continue;
        if (rules.leads_on(zone) || (rules.is_pit(zone) && !starts.contains(zone))) continue;
        std::string why = why_unfillable(rules.level(), room, yield, most_ticks);
        if (why.empty()) proofs.fillable_rooms.push_back(zone);
        if (proofs.filling.empty()) proofs.filling = std::move(why);
    }
    if (!proofs.fillable_rooms.empty()) proofs.filling.clear();
    return proofs;
}

/// The longest that the snake can get before the game ends.
double longest_snake(const Rules& rules, const Survey& survey, const Snake& opening) {
    // The body may start on tiles that the head cannot reach.
    const int behind = rules.tile_count() > 0 ? rules.level().length : 0;
    if (always_collides(rules.level())) return survey.reachable + behind;
    if (rules.has_conditions() || rules.has_rivals() || !rules.level().goal_when.empty()) return endless;
    // One that crosses itself has won when it grows as long as its room is large, if nothing lies beyond.
    const auto has_exit = [&](const auto& room) { return rules.board().zones().has_exit(room.first); };
    return std::ranges::any_of(survey.rooms, has_exit) ? endless
                                                       : std::max(survey.reachable, opening.length() + 1);
}

}  // namespace

Proofs find_proofs(const Rules& rules, const Survey& survey) {
    const Level& level = rules.level();
    const Yield yield = yield_of(rules);
    // Every seed lays out as much of the snake and leaves as much to grow, unless tiles or rivals lie behind
    // a random start.
    const bool starts_alike = level.start || (level.tile_kinds.empty() && level.rivals.empty());
    // The proofs by counting are about the player. For several people, only those by `Reach` apply.
    const bool several_people = has_several_people(level);
    const Snake opening = std::move(new_game(rules, 1).player());
    const double longest = longest_snake(rules, survey, opening);

    double most_ticks = endless;
    const bool steady =
        rules.tick_ms().is_constant() && std::ranges::all_of(level.tile_kinds, [&](const TileKind& kind) {
            return Formula::of(kind.pace, level).is_constant() && Formula::of(kind.pace, level)({}) == 1;
        });
    if (level.time_limit_ms && steady && !level.step_on_key)
        most_ticks = std::ceil(*level.time_limit_ms / static_cast<double>(*tick_length(rules, {})));
    Proofs proofs = filling_proofs(rules, survey, yield, most_ticks);
    if (proofs.filling.empty() && yield.growth == 0 && opening.growth == 0 && starts_alike)
        proofs.filling = "nothing grows the snake";
    if (several_people) proofs = {};
    if (!level.goal_when.empty()) proofs = {.filling = "with goal.when, filling is no win"};
    const std::optional<Reach> reach =
        has_mechanics(rules) || several_people ? std::optional<Reach>(rules) : std::nullopt;
    if (reach) proofs.shut_tiles = find_shut_tiles(rules, *reach);
    const auto too_few_cells = [&] {
        return fmt::format("too few cells: the snake can reach {}", survey.reachable);
    };

    int goals = 0;
    const auto judge = [&](std::optional<int> goal, std::string_view setting,
                           std::optional<Variable> counted_by, const auto& reason) {
        if (!goal) return;
        ++goals;
        std::string why = several_people && counted_by ? "" : reason(*goal);
        if (why.empty() && reach && counted_by && *goal > reach->inputs()[*counted_by].high)
            why = fmt::format("what is within reach takes it to {:.0f} at most",
                              reach->inputs()[*counted_by].high);
        if (!why.empty())
            proofs.goals.push_back(fmt::format("goal.{} = {} cannot be met: {}", setting, *goal, why));
    };
    judge(level.goal_eaten, "eaten", Variable::eaten, [&](int goal) -> std::string {
        if (goal > yield.pickups)
            return "too few items: " + counted(static_cast<std::int64_t>(yield.pickups), "item") +
                   " can grow the snake";
        if (yield.walks) return {};
        if (!yield.shrinks && goal > longest - 1) return too_few_cells();
        return goal > most_ticks ? too_few_ticks(most_ticks) : "";
    });
    judge(level.goal_score, "score", Variable::score, [&](int goal) -> std::string {
        return goal > yield.score ? fmt::format("too few items: they give {:.0f} points in all", yield.score)
                                  : "";
    });
    judge(level.goal_length, "length", Variable::length, [&](int goal) -> std::string {
        if (goal > longest) return too_few_cells();
        if (goal > level.length + yield.growth)
            return fmt::format("too few items: they grow the snake to {:.0f}", level.length + yield.growth);
        return goal > level.length + most_ticks ? too_few_ticks(most_ticks) : "";
    });
    judge(level.survive_ms, "survive_ms", std::nullopt, [&](int goal) -> std::string {
        // Both may pass in one tick, and then the win counts.
        const double tick_ms = steady ? rules.tick_ms()({}) : max_tick_ms;
        return level.time_limit_ms && goal >= *level.time_limit_ms + tick_ms ? "the time limit comes first"
                                                                             : "";
    });
    if (reach && !level.goal_when.empty()) {
        ++goals;
        if (const std::string why = why_goal_formula_fails(rules, *reach); !why.empty())
            proofs.goals.push_back("goal.when cannot be met: " + why);
    }
    // One person also wins when another breaks the rule.
    proofs.all_goals =
        goals == std::ssize(proofs.goals) && !(several_people && !rules.lose_when().always_zero());
    return proofs;
}

}  // namespace snakelab
