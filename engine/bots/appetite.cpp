#include "engine/bots/appetite.hpp"

#include <cmath>

namespace snakelab {

void Appetite::assess(const Rules& rules, const Game& game) {
    const Level& level = rules.level();
    const Variables now = game.variables();
    const auto whole = [&](const Formula& formula) {
        const double value = formula(now);
        return std::isfinite(value) ? static_cast<int>(std::floor(std::clamp(value, -1e6, 1e6))) : 0;
    };
    const bool for_growth = level.goal_eaten || level.goal_length;
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        Taste& taste = tastes_[kind];
        const int score = whole(rules.kind(kind).score);
        taste.grow = whole(rules.kind(kind).grow);
        taste.fatal = level.items[kind].fatal;
        const bool feeds = taste.grow > 0 && (for_growth || !level.goal_score);
        const bool pays = score > 0 && (level.goal_score || !for_growth);
        taste.wanted = !taste.fatal && (feeds || pays);
        taste.harmful =
            !taste.wanted && ((score < 0 && !for_growth) || (taste.grow < 0 && !level.goal_score));
        taste.wins = (level.goal_score && game.score + score >= *level.goal_score) ||
                     (taste.grow > 0 &&
                      (level.goal_eaten == game.eaten + 1 || level.goal_length == game.length() + 1 ||
                       (game.free == 0 && game.items.size() == 1 && !rules.leads_on(game.region))));
    }
}

}  // namespace snakelab
