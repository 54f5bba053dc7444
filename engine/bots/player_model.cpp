#include "engine/bots/player_model.hpp"

namespace snakelab {

void PlayerModel::begin(const Game& game) {
    Seeker::begin(game);
    timing_.begin(game, own(game));
}

void PlayerModel::plan(const Game& game, Route& route) {
    const int blind = timing_.draw_reaction(game);
    finder_.others().set_reaction(blind);
    const int look_ahead = timing_.skill().look_ahead;
    const int least = std::min(blind + 1, look_ahead);
    std::size_t to_item = 0;
    const auto leads_on = [&](Route& path) {
        to_item = path.size();
        return finder_.find_way_out(path, PathFinder::Manner::roomy, least, look_ahead);
    };
    if (seek(game, route, 100 + Tick{4} * own(game).length(), leads_on)) {
        // Past what the player has looked at, the snake runs straight on until the next plan.
        while (route.size() < to_item + blind && square::is_floor(game.squares[route.back().cell]))
            route.push_back(
                {rules_.board().landing(route.back().cell, route.back().heading).cell, route.back().heading});
    } else {
        if (!finder_.find_way_out(route, PathFinder::Manner::roomy, least, look_ahead)) {
            route.clear();
            finder_.find_way_out(route, PathFinder::Manner::hugging, least, look_ahead);
        }
        keep_first(game, route, 2 + blind);
    }
    timing_.mistime(game, route);
}

}  // namespace snakelab
