#include "engine/bots/player_model.hpp"

#include <cmath>
#include <numbers>

#include "engine/base/portable_math.hpp"

namespace snakelab {

void PlayerModel::begin(const Game& game) {
    Seeker::begin(game);
    random_ = Random(combine(game.seed, game.tick) ^ hash_text("player"));
    blind_ = 0;
    slip_at_.reset();
}

int PlayerModel::stands_after_change(int made) const {
    const int noticed = made + blind_;
    return slip_at_ && *slip_at_ < noticed ? std::numeric_limits<int>::max() : noticed;
}

void PlayerModel::plan(const Game& game, Route& route) {
    // A part of a tick counts as a whole one that often, so that difficulty has no jumps as the speed
    // changes.
    blind_ = (skill_.reaction_ms + random_.below(game.tick_ms)) / game.tick_ms;
    const int least = std::min(blind_ + 1, skill_.look_ahead);
    std::size_t to_item = 0;
    const auto leads_on = [&](Route& path) {
        to_item = path.size();
        return finder_.find_way_out(path, PathFinder::Manner::roomy, least, skill_.look_ahead);
    };
    if (seek(game, route, 100 + Tick{4} * own(game).length(), leads_on)) {
        // Past what the player has looked at, the snake runs straight on until the next plan.
        while (route.size() < to_item + blind_ && square::is_floor(game.squares[route.back().cell]))
            route.push_back(
                {rules_.board().landing(route.back().cell, route.back().heading).cell, route.back().heading});
    } else {
        if (!finder_.find_way_out(route, PathFinder::Manner::roomy, least, skill_.look_ahead)) {
            route.clear();
            finder_.find_way_out(route, PathFinder::Manner::hugging, least, skill_.look_ahead);
        }
        keep_first(game, route, 2 + blind_);
    }
    mistime(game, route);
}

void PlayerModel::mistime(const Game& game, Route& route) {
    slip_at_.reset();
    // A key that moves the snake at once cannot miss its tick.
    if (rules_.level().step_on_key || skill_.timing_error_ms == 0) return;
    // The error follows a logistic distribution, whose tails are a little longer than a normal one's.
    const double scale_ticks = skill_.timing_error_ms * std::numbers::sqrt3 / std::numbers::pi / game.tick_ms;
    const double miss = 1 / (1 + portable::exp(0.5 / scale_ticks));

    Heading heading = own(game).heading;
    int earliest = 0;
    for (int i = 0; i < std::ssize(route); heading = route[i++].heading) {
        const Heading turn = route[i].heading;
        // The game waits for the first key.
        if (turn == heading || game.tick + i == 0) continue;
        const double lot = random_.fraction();
        const int after_last_turn = std::exchange(earliest, i + 1);
        if (lot > miss && lot < 1 - miss) continue;
        const int slip = static_cast<int>(std::floor(scale_ticks * portable::log(lot / (1 - lot)) + 0.5));
        const int pressed = std::max(i + slip, after_last_turn);
        if (pressed == i) continue;

        slip_at_ = std::min(pressed, i);
        route.resize(*slip_at_);
        Index at = route.empty() ? own(game).head() : route.back().cell;
        for (int move = *slip_at_; move <= std::max(pressed, *slip_at_ + blind_); ++move) {
            const Heading way = move < pressed ? heading : turn;
            const Landing landing = rules_.board().landing(at, way, game.ground());
            at = landing.cell;
            route.push_back({at, way});
            if (!landing.on_floor()) break;
        }
        return;
    }
}

}  // namespace snakelab
