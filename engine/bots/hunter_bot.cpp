#include "engine/bots/hunter_bot.hpp"

namespace snakelab {

void HunterBot::plan(const Game& game, Route& route) {
    if (rules_.has_rivals()) {
        look(game);
        route = chase_.next_moves(game, own(game), finder_.has_target());
        if (!route.empty() && finder_.survives(route) && has_way_out(game, route)) return;
        route.clear();
    }
    CarefulBot::plan(game, route);
}

}  // namespace snakelab
