#include "engine/history/ghost.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/base/random.hpp"
#include "engine/game/contest.hpp"
#include "engine/game/edit.hpp"
#include "engine/game/step.hpp"
#include "engine/history/carried_keys.hpp"

namespace snakelab {

// Bots that are asked again need not do what was recorded, even under the same level: a rewind made them
// forget their plans, or they have changed since. That must not look like an effect of the edit. So they are
// first asked along the real run, and the ticks at which they deviate from it are kept. While a ghost is
// still on the real course, a bot that gives that same answer has taken no notice of the edit, and gets its
// recorded keys. Under an unchanged level that holds at every tick, so the ghost never parts.

namespace {

std::vector<Press> keys_of_bots(const Rules& rules, std::vector<Press> keys) {
    std::erase_if(keys, [&](Press press) { return rules.is_human(press.snake); });
    std::ranges::stable_sort(keys, {}, &Press::snake);
    return keys;
}

}  // namespace

/// A game whose bots can be asked before each tick.
class RealRun::Rerun {
public:
    Rerun(Rules rules, const Opening& opening, const RivalKeysFor& make)
        : rules_(std::move(rules)), make_(make) {
        start(rules_, game_, opening);
    }
    Rerun(const Rerun&) = delete;
    Rerun& operator=(const Rerun&) = delete;

    const Rules& rules() const { return rules_; }
    const Game& game() const { return game_; }
    bool has_bots() const { return make_ && rules_.has_rivals(); }

    bool can_play(const Recording& recording, Tick tick) const {
        const LiveEdit* edit = recording.edit_of(tick);
        return tick <= recording.ticks && tick == game_.tick + 1 && game_.playing() &&
               (edit == nullptr || fits(game_, edit->level));
    }
    /// The recording's edit of that tick, if any.
    void make_edit(const Recording& recording, Tick tick) {
        const LiveEdit* edit = recording.edit_of(tick);
        if (edit == nullptr) return;
        bots_ = {};
        change_rules(rules_, Rules(edit->level, &rules_), game_);
        forget_plans();
    }
    void forget_plans() { afresh_ = true; }
    std::vector<Press> ask_bots() {
        if (!bots_) bots_ = make_(rules_);
        std::vector<Press> keys;
        bots_(game_, std::exchange(afresh_, false), keys);
        return keys_of_bots(rules_, std::move(keys));
    }
    /// A turn-based level may refuse the move.
    void play(std::span<const Press> keys) {
        const Tick before = game_.tick;
        step(rules_, game_, keys);
        if (game_.tick == before) forget_plans();
    }

private:
    Rules rules_;
    const RivalKeysFor& make_;
    RivalKeys bots_;
    bool afresh_ = true;
    Game game_;
};

RealRun::Footprint RealRun::footprint_of(const Game& game) {
    const auto of = [&](const Snake& snake) {
        const Cell head = game.head_of(snake);
        const std::uint64_t place = combine(head.y * max_side + head.x, snake.length());
        return combine(combine(place, snake.score), snake.alive() ? 1 : 0);
    };
    Footprint footprint{static_cast<std::uint32_t>(combine(of(game.player()), static_cast<int>(game.status))),
                        0};
    // A sum, so that the order of the rivals does not matter.
    for (const Snake& rival : std::span(game.snakes).subspan(1))
        footprint.rivals += static_cast<std::uint32_t>(of(rival));
    return footprint;
}

RealRun::RealRun(Recording recording, const std::stop_token& stop, RivalKeysFor bots)
    : recording_(std::move(recording)), bots_(std::move(bots)) {
    Rerun rerun(Rules(recording_.level), recording_.opening, bots_);
    footprints_.push_back(footprint_of(rerun.game()));
    for (Tick tick = 1; !stop.stop_requested() && rerun.can_play(recording_, tick); ++tick) {
        rerun.make_edit(recording_, tick);
        const std::span<const Press> keys = recording_.keys_of(tick);
        if (rerun.has_bots()) {
            std::vector<Press> answer = rerun.ask_bots();
            if (answer != keys_of_bots(rerun.rules(), {keys.begin(), keys.end()})) {
                deviations_.push_back({tick, std::move(answer)});
                rerun.forget_plans();
            }
        }
        rerun.play(keys);
        if (rerun.game().tick == tick) footprints_.push_back(footprint_of(rerun.game()));
    }
    time_ms_ = rerun.game().time_ms;
}

/// Plays the run's `tick`, and leaves the keys that it used in `keys`.
void RealRun::play_again(Rerun& rerun, Tick tick, bool on_course, std::vector<Press>& keys) const {
    const Rules& rules = rerun.rules();
    const Level& then = recording_.level_at(tick);
    const std::span<const Press> recorded = recording_.keys_of(tick);
    if (then.rivals.empty())
        keys.assign(recorded.begin(), recorded.end());
    else
        keys = carried_keys(recorded, then, rules.level());
    if (rerun.has_bots()) {
        if (recording_.edit_of(tick) != nullptr) rerun.forget_plans();
        const std::vector<Press> answer = rerun.ask_bots();
        const auto deviation = std::ranges::lower_bound(deviations_, tick, {}, &Deviation::tick);
        if (on_course && deviation != deviations_.end() && deviation->tick == tick &&
            answer == keys_of_bots(rules, carried_keys(deviation->answer, then, rules.level()))) {
            rerun.forget_plans();
        } else if (answer != keys_of_bots(rules, keys)) {
            std::erase_if(keys, [&](Press press) { return !rules.is_human(press.snake); });
            keys.insert(keys.end(), answer.begin(), answer.end());
        }
    }
    rerun.play(keys);
}

Ghost RealRun::ghost_under(const Rules& rules, const std::stop_token& stop) const {
    Ghost ghost{.rival_paths = std::vector<std::vector<Cell>>(rules.level().rivals.size()),
                .real_time_ms = time_ms_};
    Rerun rerun(rules, recording_.opening, bots_);
    const Game& game = rerun.game();
    std::vector<Press> keys;
    // A turn-based level may refuse a key. The ghost then stands still, and goes on with the next.
    for (Tick tick = 0; tick < std::ssize(footprints_); ++tick) {
        if (tick > 0) play_again(rerun, tick, !ghost.parts_at && !ghost.rivals_part_at, keys);
        ghost.path.push_back(game.player_head());
        for (int snake = 1; std::vector<Cell> & path : ghost.rival_paths)
            path.push_back(game.head_of(game.snakes[snake++]));
        const Footprint footprint = footprint_of(game);
        if (!ghost.parts_at && footprint.player != footprints_[tick].player) ghost.parts_at = tick;
        if (!ghost.rivals_part_at && footprint.rivals != footprints_[tick].rivals)
            ghost.rivals_part_at = tick;
        if (!game.playing() || stop.stop_requested()) break;
    }
    ghost.status = game.status;
    ghost.cause = game.cause;
    ghost.lead = game.lead;
    if (game.has_rivals() && !game.playing()) ghost.ending = ending_message(rules, game);
    ghost.time_ms = game.time_ms;
    ghost.score = game.player().score;
    return ghost;
}

Recording RealRun::with_keys_for(Recording changed) const {
    Recording played = changed;
    played.cut_after(0);
    Rerun rerun(Rules(changed.level), changed.opening, bots_);
    std::vector<Press> keys;
    bool on_course = true;
    for (Tick tick = 1; tick <= changed.ticks; ++tick) {
        on_course = on_course && tick <= std::ssize(footprints_) &&
                    footprint_of(rerun.game()) == footprints_[tick - 1];
        if (!rerun.can_play(changed, tick)) break;
        rerun.make_edit(changed, tick);
        play_again(rerun, tick, on_course, keys);
        played.add_tick(keys);
    }
    changed.presses = std::move(played.presses);
    changed.press_ticks = std::move(played.press_ticks);
    return changed;
}

}  // namespace snakelab
