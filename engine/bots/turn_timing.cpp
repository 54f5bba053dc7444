#include "engine/bots/turn_timing.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "engine/base/portable_math.hpp"

namespace snakelab {
namespace {

/// The move that a key at this moment turns.
Tick move_at(double moment) { return static_cast<Tick>(std::floor(moment + 0.5)); }

}  // namespace

void TurnTiming::begin(const Game& game, const Snake& snake) {
    constexpr double long_ago = 1e6;
    random_ = Random(bot_seed(rules_, game, snake) ^ hash_text("player"));
    blind_ = 0;
    slip_at_.reset();
    keys_.assign(1, static_cast<double>(game.tick) - long_ago);
}

int TurnTiming::stands_after_change(int made) const {
    const int noticed = made + blind_;
    return slip_at_ && *slip_at_ < noticed ? std::numeric_limits<int>::max() : noticed;
}

// A part of a tick counts as a whole one that often, so that difficulty has no jumps as the speed changes.
int TurnTiming::draw_reaction(const Game& game) {
    while (keys_.size() > 1 && move_at(keys_.back()) >= game.tick) keys_.pop_back();
    keys_.erase(keys_.begin(), keys_.end() - 1);
    blind_ = (skill_.reaction_ms + random_.below(game.plain_tick_ms)) / game.plain_tick_ms;
    return blind_;
}

TurnSpacing TurnTiming::spacing(const Game& game) const {
    const int between_keys =
        rules_.level().step_on_key ? 0 : (skill_.key_gap_ms + game.tick_ms - 1) / game.tick_ms;
    const int wanted = std::max(blind_ + 2, between_keys);
    return {wanted, static_cast<int>(std::min<Tick>(game.tick - move_at(keys_.front()), wanted))};
}

void TurnTiming::mistime(const Game& game, const Snake& snake, Route& route, const Intent& intent) {
    game_ = &game;
    snake_ = &snake;
    slip_at_.reset();
    const auto wait_before = [&](int move) {
        return move >= 0 && move < std::ssize(intent.tick_ms) ? intent.tick_ms[move] : game.tick_ms;
    };
    int aimed = intent.to_item - 1;
    while (aimed >= 0 && route[aimed].heading == before(route, aimed).heading) --aimed;

    int earliest = 0;
    int delay = 0;  // Of the rest of the route, by the misses so far.
    Heading heading = snake.heading;
    for (int i = 0; i < (slip_at_ ? std::ssize(route) : intent.moves); ++i) {
        const bool turns = std::exchange(heading, route[i].heading) != route[i].heading;
        // The game waits for the first key.
        if (!turns || game.tick + i == 0) continue;
        const Turn turn{i, earliest, wait_before(i - delay),
                        i == aimed && !slip_at_ ? intent.to_item - i : 0};
        earliest = i + 1;
        if (turn.wait_ms == no_key) continue;
        const double moment = draw_moment(route, turn);
        keys_.push_back(static_cast<double>(game.tick) + moment);
        const int pressed = static_cast<int>(move_at(moment));
        // A turn that comes while a tile steers can be held until the tile ends.
        if (pressed == i || (pressed < i && wait_before(i - delay - 1) == no_key)) continue;
        move_turn(route, i, pressed);
        if (pressed >= std::ssize(route)) break;
        delay += pressed - i;
        i = pressed;
        earliest = i + 1;
        heading = route[i].heading;
    }
    if (!slip_at_) route.resize(intent.moves);
}

// Errors follow a logistic distribution, whose tails are a little longer than a normal one's.
double TurnTiming::draw_error(double deviation) {
    if (deviation == 0) return 0;
    const double lot = random_.fraction();
    return deviation * (std::numbers::sqrt3 / std::numbers::pi) * portable::log(lot / (1 - lot));
}

/// In moves of the route.
double TurnTiming::draw_moment(const Route& route, const Turn& turn) {
    // A key that moves the snake at once cannot miss its tick.
    const double ticks_a_ms = rules_.level().step_on_key ? 0 : 1.0 / turn.wait_ms;
    double error = draw_error(skill_.timing_error_ms * ticks_a_ms);
    const double aim = draw_error(skill_.aim_error_percent * turn.to_item / 100.0);
    // A player leans only so far that they still make the turn more often than not.
    const double margin =
        std::clamp(0.5 - skill_.timing_error_ms * ticks_a_ms / 2, 0.0, skill_.margin_ms * ticks_a_ms);
    if (std::abs(error) + std::max(margin, std::abs(aim)) >= 0.5) {
        const bool early_is_safe = is_safe(route, turn, -1);
        const bool late_is_safe = is_safe(route, turn, 1);
        if (early_is_safe != late_is_safe) error += early_is_safe ? -margin : margin;
        // The eye misjudges only open floor: it has a wall to go by, and chooses no line that is blocked.
        if (early_is_safe && late_is_safe && aim != 0 &&
            is_safe(route, turn, static_cast<int>(move_at(error + aim))))
            error += aim;
    }
    const double after_last_key =
        keys_.back() - static_cast<double>(game_->tick) + skill_.key_gap_ms * ticks_a_ms;
    return std::max({turn.move + error, after_last_key, turn.earliest - 0.5});
}

/// Whether the board, as it is now, leaves time to react after the turn is made that many moves late.
bool TurnTiming::is_safe(const Route& route, const Turn& turn, int late) const {
    if (late == 0 || turn.move + late < turn.earliest) return true;
    Move last = before(route, turn.move + std::min(late, 0));
    const auto goes_on = [&](Heading heading) {
        const Landing to = rules_.board().landing(last.cell, heading, game_->ground());
        last = {to.cell, heading};
        return collision(rules_, *game_, *snake_, to) == Cause::none;
    };
    bool safe = true;
    for (int i = 0; safe && i < late; ++i) safe = goes_on(last.heading);
    const Heading heading = route[turn.move].heading;
    const int end = std::min(turn.move + blind_ + 1, static_cast<int>(route.size()));
    for (int i = turn.move; safe && i < end && route[i].heading == heading; ++i) safe = goes_on(heading);
    return safe;
}

/// The later turns move with it. The route then ends where the player has reacted to the first miss.
void TurnTiming::move_turn(Route& route, int meant, int pressed) {
    const int first = std::min(meant, pressed);
    slip_at_ = slip_at_.value_or(first);
    Move last = before(route, first);
    if (pressed < meant)
        route.erase(route.begin() + pressed, route.begin() + meant);
    else
        route.insert(route.begin() + meant, pressed - meant, last);
    route.resize(std::max(pressed, *slip_at_ + blind_) + 1, route.back());
    // Doors may have opened by then, so only what is always in the way ends the route.
    const Ground ground{game_->squares.data(), game_->tiles.data()};
    Heading meant_before = last.heading;
    for (int i = first; i < std::ssize(route); ++i) {
        const Heading key = route[i].heading;
        const bool turns = std::exchange(meant_before, key) != key && key != opposite(last.heading);
        const Heading way =
            rules_.board().leaving(last.cell, last.heading, turns ? key : last.heading, ground);
        const Landing landing = rules_.board().landing(last.cell, way, ground);
        last = route[i] = {landing.cell, way};
        if (!landing.on_floor()) route.resize(i + 1);
    }
}

Move TurnTiming::before(const Route& route, int move) const {
    return move > 0 ? route[move - 1] : Move{snake_->head(), snake_->heading};
}

}  // namespace snakelab
