#include "engine/analysis/goals.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/analysis/pace.hpp"
#include "engine/level/text.hpp"

namespace snakelab {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The most that all items together can give.
struct Yield {
    double pickups = 0;  ///< That grow the snake.
    double growth = 0;
    double score = 0;
    bool shrinks = false;
    bool takes_cells = false;  ///< Dropped blocks and fatal items leave fewer cells to fill.
};

Yield yield_of(Rules& rules) {
    Yield yield;
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        const ItemKind& item = rules.level().items[kind];
        const auto limit = supply_of(rules, kind);
        if (limit == 0) continue;
        yield.takes_cells = yield.takes_cells || item.fatal || rules.kind(kind).drops_blocks();
        if (item.fatal) continue;
        const double supply = limit ? static_cast<double>(*limit) : endless;
        const auto most = [](Formula& formula) {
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

std::string filling_bar(const Level& level, const Survey& survey, const Yield& yield) {
    if (yield.takes_cells) return yield.growth > 0 ? "" : "nothing grows the snake";
    if (level.length + yield.growth < survey.region)
        return fmt::format("too few items: they grow the snake to {:.0f} of the {} cells",
                           level.length + yield.growth, survey.region);
    if (!level.self_collision) return {};
    if (survey.colour_surplus > 1)
        return fmt::format(
            "chequerboard parity: one colour has {} more cells than the other, and a body takes them by "
            "turns",
            *survey.colour_surplus);
    // The head can end in one dead end. The tail lies in another only if it has never moved.
    const auto tail_may_start_in = [&](Cell tip) {
        return !level.start || tip.x == level.start->x || tip.y == level.start->y;
    };
    if (survey.tips.size() > (std::ranges::any_of(survey.tips, tail_may_start_in) ? 2 : 1))
        return fmt::format("there are {} dead ends, and a snake cannot leave one", survey.tips.size());
    return {};
}

}  // namespace

GoalBars find_goal_bars(Rules& rules, const Survey& survey) {
    const Level& level = rules.level();
    const Yield yield = yield_of(rules);
    GoalBars bars{.filling = filling_bar(level, survey, yield)};

    double most_ticks = endless;
    if (level.time_limit_ms && rules.tick_ms().is_constant() && !level.step_on_key)
        most_ticks = std::ceil(*level.time_limit_ms /
                               std::floor(std::clamp<double>(rules.tick_ms()({}), min_tick_ms, max_tick_ms)));
    const auto too_few_ticks = [&] {
        return fmt::format("the time limit allows only {:.0f} moves", most_ticks);
    };
    const auto too_few_cells = [&] { return fmt::format("too few cells: the region has {}", survey.region); };
    int goals = 0;
    const auto judge = [&](std::optional<int> goal, std::string_view key, const auto& reason) {
        if (!goal) return;
        ++goals;
        if (const std::string why = reason(*goal); !why.empty())
            bars.goals.push_back(fmt::format("goal.{} = {} cannot be met: {}", key, *goal, why));
    };
    judge(level.goal_eaten, "eaten", [&](int goal) -> std::string {
        if (goal > yield.pickups)
            return "too few items: " + counted(static_cast<std::int64_t>(yield.pickups), "item") +
                   " can grow the snake";
        if (!yield.shrinks && goal > survey.region - 1) return too_few_cells();
        return goal > most_ticks ? too_few_ticks() : "";
    });
    judge(level.goal_score, "score", [&](int goal) -> std::string {
        return goal > yield.score ? fmt::format("too few items: they give {:.0f} points in all", yield.score)
                                  : "";
    });
    judge(level.goal_length, "length", [&](int goal) -> std::string {
        if (goal > survey.region) return too_few_cells();
        if (goal > level.length + yield.growth)
            return fmt::format("too few items: they grow the snake to {:.0f}", level.length + yield.growth);
        return goal > level.length + most_ticks ? too_few_ticks() : "";
    });
    judge(level.survive_ms, "survive_ms", [&](int goal) -> std::string {
        // Both may pass in one tick, and then the win counts.
        const double tick_ms = rules.tick_ms().is_constant() ? rules.tick_ms()({}) : max_tick_ms;
        return level.time_limit_ms && goal >= *level.time_limit_ms + tick_ms ? "the time limit comes first"
                                                                             : "";
    });
    bars.all_goals = goals == std::ssize(bars.goals);
    if (bars.filling.empty() && !yield.takes_cells && level.length + most_ticks < survey.region)
        bars.filling = too_few_ticks();
    return bars;
}

}  // namespace snakelab
