#include "engine/bots/item_values.hpp"

#include <cmath>

#include "engine/game/evaluation.hpp"

namespace snakelab {

void ItemValues::assess(const Rules& rules, const Game& game, const Snake& snake) {
    const Level& level = rules.level();
    const Variables now = game.variables(snake);
    // A rival that a bot plays meets no goal, and takes whatever grows it or scores.
    const bool has_goals = rules.is_human(game.number_of(snake));
    const bool for_growth = has_goals && (level.goal_eaten || level.goal_length);
    const bool for_score = has_goals && level.goal_score;
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        ItemValue& value = values_[kind];
        const Pickup pickup =
            level.items[kind].push && !level.items[kind].fatal ? Pickup{} : pickup_of(rules, kind, now);
        const int score = pickup.score;
        value.grow = pickup.grow;
        value.score = score;
        value.fatal = level.items[kind].fatal;
        const bool feeds = value.grow > 0 && (for_growth || !for_score);
        const bool pays = score > 0 && (for_score || !for_growth);
        value.wanted = !value.fatal && (feeds || pays);
        value.harmful = !value.wanted && ((score < 0 && !for_growth) || (value.grow < 0 && !for_score));
        value.wins = (for_score && snake.score + score >= *level.goal_score) ||
                     (has_goals && value.grow > 0 &&
                      (level.goal_eaten == snake.eaten + 1 || level.goal_length == snake.length() + 1 ||
                       (game.free == 0 && game.items.size() == 1 && !rules.leads_on(game.region))));
    }
}

}  // namespace snakelab
