#include "engine/bots/seekers.hpp"

namespace snakelab {

using enum PathFinder::Manner;

namespace {

/// So long a way out counts as safe even if it has not met the tail yet.
int long_way_out(const Snake& snake) { return snake.length() + snake.growth + 2000; }

}  // namespace

void Seeker::begin(const Game& game) {
    RouteBot::begin(game);
    finder_.begin(game, own(game));
    meal_ = {game.tick, own(game).eaten, own(game).score};
}

void Seeker::look(const Game& game) {
    finder_.look(game, own(game));
    target_ = 0;
    region_ = game.region;
}

bool Seeker::has_news(const Game& game, std::span<const Move> rest) {
    if (!rules_.has_rivals() || rest.empty()) return false;
    if (finder_.others().threaten(game, own(game), rest)) return true;
    // Food that was lost may be there to win by now.
    return game.tick % 4 == 0 && !finder_.has_target() && finder_.sees_food_to_win(game, own(game));
}

// Among rivals, most food that comes and goes is not this snake's.
bool Seeker::minds_change(const Game& game, std::span<const Move> rest) {
    const auto is_in_the_way = [&](Move move) {
        return move.cell != target_ && (game.squares[move.cell] & (square::item | square::block)) != 0;
    };
    if (!rules_.has_rivals() || game.region != region_ || std::ranges::any_of(rest, is_in_the_way))
        return true;
    return target_ != 0 ? game.item_at(target_) == nullptr : finder_.sees_food_to_win(game, own(game));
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

bool CarefulBot::has_way_out(const Game& game, Route& route) {
    const int slack = std::clamp(std::min(game.free / 8, 3 - memory_.setbacks / 8), 0, 3);
    const std::size_t moves = route.size();
    for (const PathFinder::Manner manner : {to_tail, hugging}) {
        const bool found = finder_.find_way_out(route, manner, 1, long_way_out(own(game)), slack);
        if (found) {
            memory_.way_out = route;
            memory_.way_out_tick = game.tick;
        }
        route.resize(moves);
        if (found) return true;
    }
    return false;
}

void CarefulBot::plan(const Game& game, Route& route) {
    const Tick patience = 500 + Tick{40} * own(game).length() + Tick{2} * game.free;
    const auto leads_on = [&](Route& path) { return has_way_out(game, path); };
    if (seek(game, route, patience, leads_on, static_cast<PathFinder::Line>(memory_.setbacks % 4))) {
        memory_.setbacks = 0;
    } else {
        memory_.setbacks += finder_.has_target() ? 1 : 0;
        wander(game, route, std::min(game.free / 8, 3));
    }
    if (rules_.has_rivals()) keep_first(game, route, finder_.others().safe_moves(game, own(game)));
}

/// Random moves give the body another shape, in which the item may be safe to take.
void CarefulBot::wander(const Game& game, Route& route, int slack) {
    const int enough = long_way_out(own(game));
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
