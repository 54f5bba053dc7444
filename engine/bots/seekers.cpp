#include "engine/bots/seekers.hpp"

namespace snakelab {

using enum PathFinder::Manner;

void Seeker::begin(const Game& game) {
    RouteBot::begin(game);
    finder_.begin(game, own(game));
    meal_ = {game.tick, own(game).eaten, own(game).score};
}

void Seeker::keep_first(const Game& game, Route& route, Tick moves) const {
    if (route.empty())
        route.push_back(
            {rules_.board().landing(own(game).head(), own(game).heading).cell, own(game).heading});
    if (std::ssize(route) > moves) route.resize(moves);
}

void GreedyBot::plan(const Game& game, Route& route) {
    if (seek(game, route, 0, [](Route&) { return true; })) return;
    finder_.find_way_out(route, roomy, 4, 4);
    keep_first(game, route, 1 + hunger(game) / 64);
}

void CarefulBot::begin(const Game& game) {
    Seeker::begin(game);
    memory_ = {};
}

bool CarefulBot::survives(const Game& game, std::span<const Move> route) {
    finder_.look(game, own(game));
    return finder_.survives(route);
}

void CarefulBot::plan(const Game& game, Route& route) {
    // So long a way out counts as safe even if it has not met the tail yet.
    const int enough = own(game).length() + own(game).growth + 2000;
    const Tick patience = 500 + Tick{40} * own(game).length() + Tick{2} * game.free;
    const int slack = std::clamp(std::min(game.free / 8, 3 - memory_.setbacks / 8), 0, 3);
    const auto leads_on = [&](Route& path) {
        const std::size_t to_item = path.size();
        for (const PathFinder::Manner manner : {to_tail, hugging}) {
            const bool found = finder_.find_way_out(path, manner, 1, enough, slack);
            if (found) {
                memory_.way_out = path;
                memory_.way_out_tick = game.tick;
            }
            path.resize(to_item);
            if (found) return true;
        }
        return false;
    };
    if (seek(game, route, patience, leads_on, static_cast<PathFinder::Line>(memory_.setbacks % 4))) {
        memory_.setbacks = 0;
        return;
    }
    memory_.setbacks += finder_.has_target() ? 1 : 0;
    wander(game, route, enough, std::min(game.free / 8, 3));
}

/// Random moves give the body another shape, in which the item may be safe to take.
void CarefulBot::wander(const Game& game, Route& route, int enough, int slack) {
    const Tick moves = finder_.has_target() ? 1 + memory_.setbacks / 4 + own(game).length() / 32 : 64;
    for (const auto& [manner, room] :
         {std::pair{random, slack}, {hugging, slack}, {hugging, 0}, {to_tail, 0}}) {
        route.clear();
        if (!finder_.find_way_out(route, manner, 1, enough, room)) continue;
        memory_.way_out = route;
        memory_.way_out_tick = game.tick;
        keep_first(game, route, moves);
        return;
    }
    // The searches are not exhaustive, and may miss the way that an earlier one found.
    const auto rest = std::span(memory_.way_out)
                          .subspan(std::min(game.tick - memory_.way_out_tick, std::ssize(memory_.way_out)));
    route.clear();
    if (!rest.empty() && rest[0].cell == rules_.board().landing(own(game).head(), rest[0].heading).cell &&
        finder_.survives(rest))
        route.assign(rest.begin(), rest.end());
    else
        finder_.find_way_out(route, hugging, enough, enough);
    keep_first(game, route, 1 + std::ssize(route) / 8);
}

}  // namespace snakelab
