#include "engine/bots/turn_timing.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "engine/base/portable_math.hpp"

namespace snakelab {

void TurnTiming::begin(const Game& game, const Snake& snake) {
    snake_ = game.number_of(snake);
    random_ = Random(bot_seed(rules_, game, snake) ^ hash_text("player"));
    blind_ = 0;
    slip_at_.reset();
}

int TurnTiming::stands_after_change(int made) const {
    const int noticed = made + blind_;
    return slip_at_ && *slip_at_ < noticed ? std::numeric_limits<int>::max() : noticed;
}

// A part of a tick counts as a whole one that often, so that difficulty has no jumps as the speed changes.
int TurnTiming::draw_reaction(const Game& game) {
    blind_ = (skill_.reaction_ms + random_.below(game.plain_tick_ms)) / game.plain_tick_ms;
    return blind_;
}

void TurnTiming::mistime(const Game& game, Route& route, std::span<const int> tick_ms) {
    slip_at_.reset();
    // A key that moves the snake at once cannot miss its tick.
    if (rules_.level().step_on_key || skill_.timing_error_ms == 0) return;
    int scaled_for = no_key;
    double scale_ticks = 0;
    double miss = 0;
    Heading heading = game.snakes[snake_].heading;
    int earliest = 0;
    for (int i = 0; i < std::ssize(route); heading = route[i++].heading) {
        // The game waits for the first key.
        if (route[i].heading == heading || game.tick + i == 0) continue;
        const int wait = i < std::ssize(tick_ms) ? tick_ms[i] : game.tick_ms;
        const int after_last_turn = std::exchange(earliest, i + 1);
        if (wait == no_key) continue;
        if (wait != scaled_for) {
            // The error follows a logistic distribution, whose tails are a little longer than a normal one's.
            scaled_for = wait;
            scale_ticks = skill_.timing_error_ms * std::numbers::sqrt3 / std::numbers::pi / wait;
            miss = 1 / (1 + portable::exp(0.5 / scale_ticks));
        }
        const double lot = random_.fraction();
        if (lot > miss && lot < 1 - miss) continue;
        const int late = static_cast<int>(std::floor(scale_ticks * portable::log(lot / (1 - lot)) + 0.5));
        const int pressed = std::max(i + late, after_last_turn);
        // A turn that comes while a tile steers can be held until the tile ends.
        const bool held = pressed < i && i - 1 < std::ssize(tick_ms) && tick_ms[i - 1] == no_key;
        if (pressed != i && !held) return slip(game, route, i, pressed);
    }
}

void TurnTiming::slip(const Game& game, Route& route, int meant, int pressed) {
    const Heading heading = meant > 0 ? route[meant - 1].heading : game.snakes[snake_].heading;
    const Heading turn = route[meant].heading;
    slip_at_ = std::min(pressed, meant);
    route.resize(*slip_at_);
    Move last{route.empty() ? game.snakes[snake_].head() : route.back().cell, heading};
    // Doors may have opened by then, so only what is always in the way ends the route.
    const Ground ground{game.squares.data(), game.tiles.data()};
    for (int move = *slip_at_; move <= std::max(pressed, *slip_at_ + blind_); ++move) {
        const Heading way =
            rules_.board().leaving(last.cell, last.heading, move == pressed ? turn : last.heading, ground);
        const Landing landing = rules_.board().landing(last.cell, way, ground);
        last = route.emplace_back(landing.cell, way);
        if (!landing.on_floor()) break;
    }
}

}  // namespace snakelab
