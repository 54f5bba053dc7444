#include "engine/analysis/pace.hpp"

#include <cmath>

namespace snakelab {
namespace {

using enum Variable;

Variables opening_variables(const Rules& rules) {
    Variables now;
    now[length] = rules.level().length;
    now[speed] = rules.level().start_speed;
    now[free] = std::max(rules.board().zones().size(rules.board().home()) - now[length], 0.0);
    return now;
}

double or_else(double value, double fallback) { return std::isfinite(value) ? value : fallback; }

}  // namespace

std::optional<std::int64_t> supply_of(const Rules& rules, int kind) {
    const KindRules& formulas = rules.kind(kind);
    const ItemKind& item = rules.level().items[kind];
    if (formulas.max.always_below(1)) return 0;
    if (formulas.is_kept() || !formulas.per_minute.always_zero() || !formulas.quota.is_constant())
        return item.total;
    const auto listed =
        std::ssize(item.at) + static_cast<std::int64_t>(std::clamp(or_else(formulas.quota({}), 0), 0.0, 1e9));
    return std::min<std::int64_t>(listed, item.total.value_or(std::numeric_limits<int>::max()));
}

std::optional<int> staple_kind(const Rules& rules) {
    std::optional<int> limited;
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        if (rules.level().items[kind].fatal || !(rules.kind(kind).grow(opening_variables(rules)) >= 1))
            continue;
        const auto supply = supply_of(rules, kind);
        if (!supply) return kind;
        if (*supply > 0 && !limited) limited = kind;
    }
    return limited;
}

void project_pace(const Rules& rules, std::optional<int> kind,
                  const std::function<bool(const Variables&, double)>& visit) {
    const Level& level = rules.level();
    const double moves_a_pickup = (level.width() + level.height()) / 3.0;
    const std::int64_t pickups = kind ? supply_of(rules, *kind).value_or(level.width() * level.height()) : 0;
    const auto reached = [](std::optional<int> goal, double value) { return goal && value >= *goal; };
    Variables now = opening_variables(rules);
    double good_ms = 300;
    for (std::int64_t taken = 0;; ++taken) {
        const double tick_ms = rules.tick_ms()(now);
        if (!visit(now, tick_ms) || taken == pickups) return;
        if (std::isfinite(tick_ms) && tick_ms > 0)
            good_ms = std::clamp<double>(tick_ms, min_tick_ms, max_tick_ms);

        const KindRules& formulas = rules.kind(*kind);
        const Variables before = now;
        const double grown = std::max(std::floor(or_else(formulas.grow(before), 0)), 1 - now[length]);
        now[length] += grown;
        now[free] -= grown;
        now[eaten] += grown > 0 ? 1 : 0;
        now[score] += std::floor(or_else(formulas.score(before), 0));
        now[seconds] += std::round(moves_a_pickup * good_ms) / 1000;
        if (!level.items[*kind].speed.empty()) now[speed] = or_else(formulas.speed(before), now[speed]);
        if (now[free] <= 0 || reached(level.goal_eaten, now[eaten]) ||
            reached(level.goal_score, now[score]) || reached(level.goal_length, now[length]) ||
            reached(level.survive_ms, 1000 * now[seconds]) ||
            reached(level.time_limit_ms, 1000 * now[seconds]))
            return;
    }
}

}  // namespace snakelab
