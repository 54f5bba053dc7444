#include "engine/history/ghost.hpp"

#include "engine/base/random.hpp"
#include "engine/game/step.hpp"

namespace snakelab {
namespace {

std::uint32_t footprint(const Game& game) {
    const Cell head = game.player_head();
    const std::uint64_t place = combine(head.y * max_side + head.x, game.player().length());
    return static_cast<std::uint32_t>(
        combine(combine(place, game.player().score), static_cast<int>(game.status)));
}

}  // namespace

RealRun::RealRun(Recording recording, const std::stop_token& stop) : recording_(std::move(recording)) {
    Playback playback(recording_);
    do footprints_.push_back(footprint(playback.game()));
    while (!stop.stop_requested() && playback.advance());
    time_ms_ = playback.game().time_ms;
}

Ghost RealRun::ghost_under(const Rules& rules, const std::stop_token& stop) const {
    Ghost ghost{.real_time_ms = time_ms_};
    Game game;
    start(rules, game, recording_.opening);
    // A turn-based level may refuse a key. The ghost then stands still, and goes on with the next.
    for (Tick tick = 0; tick < std::ssize(footprints_); ++tick) {
        if (tick > 0) step(rules, game, recording_.keys_of(tick));
        ghost.path.push_back(game.player_head());
        if (!ghost.parts_at && footprint(game) != footprints_[tick]) ghost.parts_at = tick;
        if (!game.playing() || stop.stop_requested()) break;
    }
    ghost.status = game.status;
    ghost.cause = game.cause;
    ghost.time_ms = game.time_ms;
    ghost.score = game.player().score;
    return ghost;
}

}  // namespace snakelab
