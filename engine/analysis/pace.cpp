#include "engine/analysis/pace.hpp"

#include <cmath>

#include "engine/game/evaluation.hpp"

namespace snakelab {
namespace {

using enum Variable;

Variables opening_variables(const Rules& rules) {
    Variables now;
    now[length] = rules.level().length;
    now[speed] = rules.level().start_speed;
    now[rivals] = static_cast<double>(rules.level().rivals.size());
    double taken = now[length];
    for (const Rival& rival : rules.level().rivals) taken += rival.length;
    now[free] = std::max(rules.board().zones().size(rules.board().home()) - taken, 0.0);
    return now;
}

/// The counters of a game in which one kind has been picked up, and nothing else has happened.
struct ProjectedCounts {
    const Rules& rules;
    std::optional<int> kind;
    std::int64_t taken = 0;

    static double read(const void* counts, CounterUse use) {
        const auto& [rules, kind, taken] = *static_cast<const ProjectedCounts*>(counts);
        const double got = !counts_tiles(use.counter) && use.kind == kind ? static_cast<double>(taken) : 0;
        if (use.counter == Counter::got) return got;
        if (use.counter == Counter::since && got > 0) return 0;
        if (use.counter != Counter::left) return Variables{}[use];
        const KindRules& formulas = rules.kind(use.kind);
        return std::max(static_cast<double>(formulas.placed.size()) - got,
                        formulas.keep.is_constant() ? std::floor(formulas.keep({})) : 0);
    }
};

}  // namespace

bool is_left_by_rivals(const Rules& rules, int kind) {
    return std::ranges::any_of(rules.snake_order().subspan(1),
                               [&](int snake) { return rules.rival(snake).remains == kind; });
}

std::optional<std::int64_t> supply_of(const Rules& rules, int kind) {
    const KindRules& formulas = rules.kind(kind);
    const ItemKind& item = rules.level().items[kind];
    if (formulas.max.always_below(1)) return 0;
    if (formulas.is_kept() || !formulas.per_minute.always_zero() || !formulas.quota.is_constant() ||
        is_left_by_rivals(rules, kind))
        return item.total;
    const auto listed =
        std::ssize(formulas.placed) + static_cast<std::int64_t>(std::clamp(formulas.quota({}), 0.0, 1e9));
    return std::min<std::int64_t>(listed, item.total.value_or(std::numeric_limits<int>::max()));
}

std::optional<int> staple_kind(const Rules& rules) {
    std::optional<int> limited;
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        if (rules.level().items[kind].fatal || rules.level().items[kind].push ||
            pickup_of(rules, kind, opening_variables(rules)).grow < 1)
            continue;
        const auto supply = supply_of(rules, kind);
        if (!supply) return kind;
        if (*supply > 0 && !limited) limited = kind;
    }
    return limited;
}

void project_pace(const Rules& rules, std::optional<int> kind,
                  const std::function<bool(const Variables&)>& visit) {
    const Level& level = rules.level();
    const double moves_a_pickup = (level.width() + level.height()) / 3.0;
    const std::int64_t pickups = kind ? supply_of(rules, *kind).value_or(level.width() * level.height()) : 0;
    Variables now = opening_variables(rules);
    ProjectedCounts counts{rules, kind};
    now.counts = &counts;
    now.read_count = ProjectedCounts::read;
    int good_ms = GameState{}.tick_ms;
    for (;; ++counts.taken) {
        if (!visit(now) || counts.taken == pickups) return;
        good_ms = tick_length(rules, now).value_or(good_ms);
        const Pickup pickup = pickup_of(rules, *kind, now);
        const double grown = std::max<double>(pickup.grow, 1 - now[length]);
        now[length] += grown;
        now[free] -= grown;
        now[eaten] += pickup.eaten();
        now[score] += pickup.score;
        now[speed] = pickup.speed;
        now[seconds] += std::round(moves_a_pickup * good_ms) / 1000;
        now[moves] += std::round(moves_a_pickup);
        const Standing standing{static_cast<int>(now[eaten]), static_cast<std::int64_t>(now[score]),
                                static_cast<int>(now[length]), std::llround(1000 * now[seconds])};
        if (now[free] <= 0 || judge_goals(level, standing) != Cause::none) return;
    }
}

}  // namespace snakelab
