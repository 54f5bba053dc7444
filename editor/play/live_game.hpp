#pragma once

#include <functional>
#include <string>

#include "editor/play/devices.hpp"
#include "editor/play/game_view.hpp"
#include "editor/play/live_rivals.hpp"
#include "editor/play/pending_keys.hpp"
#include "editor/play/tick_clock.hpp"
#include "engine/history/timeline.hpp"

namespace snakelab {

/// The terms on which the next tick will be played.
struct NextTick {
    const Rules& rules;
    /// If `rules` are an edit of the game's own, the game with that edit made.
    const Game* preview = nullptr;
    double time_scale = 1;
};

/// Where live edits, bots and breakpoints reach into a `LiveGame`'s ticks.
class TickHooks {
public:
    virtual ~TickHooks() = default;

    virtual NextTick next_tick() const = 0;
    /// Before a new tick, whose keys of people it may change. Returns the game's `Recording::player` from
    /// then on.
    virtual std::string_view before_tick(PendingKeys& keys) = 0;
    /// Before a new or a watched tick, with the game that is on show.
    virtual void note_start(const Rules& rules, const Game& game) = 0;
    /// After either. `was_moving` is false for a single step.
    virtual void after_tick(bool was_moving) = 0;
};

/// A game that runs in real time, or move by move, and is recorded: the one tick loop, for play mode and the
/// editor. Times are in seconds.
class LiveGame {
public:
    /// Without `hooks`, a person plays one level at its own pace. They must outlive the game.
    LiveGame(const Rules& rules, const Opening& opening, TickHooks* hooks = nullptr)
        : timeline_(rules, opening), hooks_(hooks) {}

    /// Called once for each game in which a tick was played: at its end, or when it is left.
    std::function<void()> on_finished;

    /// A new game, which waits for a key. Returns the one before.
    Timeline restart(const Rules& rules, const Opening& opening);
    /// A recorded game, paused at `tick`. Returns the one before.
    Timeline open(Timeline timeline, Tick tick);
    void leave();

    /// A held key repeats only where each press makes a tick.
    bool takes_key(bool repeat) const;
    /// Steers, and sets a waiting or paused game going. In a turn-based level it makes a move, or says why
    /// not; there the key of any person but the leader is chosen for the next move. `now` is when the key
    /// fell, which is recorded.
    void press(int snake, Heading key, double now, bool repeat);
    /// Makes this that snake's only key of the next tick, and starts nothing.
    void choose_key(int snake, Heading key);
    std::optional<int> snake_of(Device device) const;
    /// With several people a change pauses the game, because it hands the gamepads out anew.
    void set_gamepads(int count);
    void resume(double now);
    void pause();
    /// Runs along the recorded future, of which there must be some.
    void watch(double now);
    /// Plays the ticks that are due.
    void advance(double now);
    /// In place of `advance`, for a frame whose time does not count.
    void skip_frame(double now) { clock_.count_frame(now, 0); }
    /// Plays one new tick, and stays paused. In a turn-based level it is straight ahead.
    void step();
    /// Stops at that tick of the timeline.
    void seek(Tick tick);
    /// In a turn-based level, takes the last move back, even one that ended the game.
    void undo();
    bool can_undo() const { return is_turn_based() && timeline_.tick() > 0; }
    /// As `Timeline::return_to`.
    void return_to(int course) { timeline_.return_to(course); }

    void set_message(std::string message) { message_ = std::move(message); }
    /// To be called when the next tick's level becomes another.
    void carry_keys(const Level& before, const Level& after) { keys_.carry(before, after); }
    /// To be called when the hooks' preview comes, changes or goes between ticks.
    void preview_changed() { ++revision_; }

    PlayState state() const { return state_; }
    bool moving() const { return is_moving(state_); }
    bool can_pause() const { return moving() || (state_ == PlayState::your_move && timeline_.tick() > 0); }
    /// Whether the picture changes with time alone.
    bool animating() const { return moving() || (state_ == PlayState::your_move && motion() < 1); }
    /// Of the next tick.
    bool is_turn_based() const { return next_tick().rules.level().turn_based; }
    /// What to show: the preview if there is one, else the game at the timeline's cursor.
    const Game& game() const;
    const Rules& rules() const;
    const Timeline& timeline() const { return timeline_; }
    const PendingKeys& keys() const { return keys_; }
    const std::string& message() const { return message_; }
    GameView view() const;

private:
    NextTick next_tick() const;

    bool is_stuck() const;
    void follow_rules();
    void make_move(Heading key);
    double due_ms() const;
    double motion() const;
    void stop_at_cursor();
    std::vector<Press> keys_of_tick(const Rules& rules, const std::vector<Press>& of_bots);
    void play_tick();
    void watch_tick();
    void show_tick();

    Timeline timeline_;
    TickHooks* hooks_;
    TickClock clock_;
    PendingKeys keys_;
    LiveRivals rivals_;
    int gamepads_ = 0;
    PlayState state_ = PlayState::waiting;
    bool sliding_ = false;
    double last_press_ = 0;  ///< The time of the last key that a turn-based level took.
    bool reported_ = true;   ///< To `on_finished`.
    std::string message_;
    std::uint64_t revision_ = 0;
};

}  // namespace snakelab
