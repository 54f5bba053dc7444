#include "engine/bots/appetite.hpp"

#include <cmath>

#include "engine/game/evaluation.hpp"

namespace snakelab {

void Appetite::assess(const Rules& rules, const Game& game, const Snake& snake) {
    const Level& level = rules.level();
    const Variables now = game.variables();
    const bool for_growth = level.goal_eaten || level.goal_length;
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        Taste& taste = tastes_[kind];
        const Pickup pickup = pickup_of(rules, kind, now);
        const int score = pickup.score;
        taste.grow = pickup.grow;
        taste.fatal = level.items[kind].fatal;
        const bool feeds = taste.grow > 0 && (for_growth || !level.goal_score);
        const bool pays = score > 0 && (level.goal_score || !for_growth);
        taste.wanted = !taste.fatal && (feeds || pays);
        taste.harmful =
            !taste.wanted && ((score < 0 && !for_growth) || (taste.grow < 0 && !level.goal_score));
        taste.wins = (level.goal_score && snake.score + score >= *level.goal_score) ||
                     (taste.grow > 0 &&
                      (level.goal_eaten == snake.eaten + 1 || level.goal_length == snake.length() + 1 ||
                       (game.free == 0 && game.items.size() == 1 && !rules.leads_on(game.region))));
    }
}

}  // namespace snakelab
