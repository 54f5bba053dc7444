#include "engine/bots/player_model.hpp"

namespace snakelab {

void PlayerModel::begin(const Game& game) {
    Seeker::begin(game);
    timing_.begin(game, own(game));
}

void PlayerModel::adjust(const Game& game, Route& route) {
    for (EasyRoutes others(rules_, game, own(game), timing_.spacing(game), route); others.next(easier_);) {
        if (!finder_.survives(easier_)) continue;
        route.swap(easier_);
        break;
    }
    to_item_ = static_cast<int>(route.size());
}

void PlayerModel::plan(const Game& game, Route& route) {
    const int blind = timing_.draw_reaction(game);
    finder_.others().set_reaction(blind);
    const int look_ahead = timing_.skill().look_ahead;
    const int least = std::min(blind + 1, look_ahead);

    const auto leads_on = [&](Route& path) {
        return finder_.find_way_out(path, PathFinder::Manner::roomy, least, look_ahead);
    };
    TurnTiming::Intent intent;
    if (seek(game, route, 100 + Tick{4} * own(game).length(), leads_on)) {
        // Past what the player has looked at, the snake runs straight on until the next plan.
        while (std::ssize(route) < to_item_ + blind && square::is_floor(game.squares[route.back().cell]))
            route.push_back(
                {rules_.board().landing(route.back().cell, route.back().heading).cell, route.back().heading});
        intent = {.moves = std::min(to_item_ + blind, static_cast<int>(route.size())), .to_item = to_item_};
    } else {
        if (!finder_.find_way_out(route, PathFinder::Manner::roomy, least, look_ahead)) {
            route.clear();
            finder_.find_way_out(route, PathFinder::Manner::hugging, least, look_ahead);
        }
        // Among rivals a player is often left with no food to win, and cruises on until there is news.
        const int moves = std::max(2 + blind, rules_.has_rivals() && !finder_.has_target()
                                                  ? static_cast<int>(route.size()) * 2 / 3
                                                  : 0);
        keep_first(game, route, moves + 2 + blind);
        intent.moves = std::min(moves, static_cast<int>(route.size()));
    }
    timing_.mistime(game, own(game), route, intent);
}

}  // namespace snakelab
