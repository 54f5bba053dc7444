#pragma once

#include "editor/play/pacer.hpp"
#include "editor/playtest/autopilot.hpp"
#include "editor/playtest/breakpoints.hpp"
#include "engine/history/timeline.hpp"

namespace snakelab {

/// The game in the window: its clock, its keys, its timeline, and today's level. Times are in seconds.
class Session {
public:
    enum class State : std::uint8_t {
        waiting,  ///< For a first key.
        running,
        watching,  ///< Running along what was recorded.
        paused,
        over,
    };

    Session(const Level& level, std::uint64_t seed, ResultQueue& results);

    Breakpoints breakpoints;
    double time_scale = 1;
    /// Called once for each game in which a tick was played: at its end, or when it is left.
    std::function<void(const Session&)> on_finished;

    /// Takes effect from the next tick. A game that has not begun starts afresh.
    void set_level(const Level& level);
    /// Another level altogether, with a new game.
    void open_level(const Level& level, std::uint64_t seed);
    void restart(const Opening& opening);
    /// Shows a recorded game, paused at `tick`. Resuming watches it.
    void open_timeline(Timeline timeline, Tick tick);
    void leave();

    void press(Heading key, double now, bool repeat = false);
    /// Starts, pauses, resumes, or begins again after the end.
    void toggle(double now);
    void pause();
    /// Runs along the recorded future; from the start if the cursor is at the end.
    void watch(double now);
    void step();
    void seek(Tick tick);
    /// Seeks back by about this much game time.
    void rewind(Milliseconds span_ms);
    void return_to(int course);
    /// Brings back the last game that was played here before this one.
    void return_to_own();
    bool has_set_aside() const { return set_aside_.has_value(); }
    /// Plays the ticks that are due.
    void advance(double now);
    void choose_pilot(std::optional<BotChoice> choice);

    State state() const { return state_; }
    bool moving() const { return state_ == State::running || state_ == State::watching; }
    /// What to show: the past as it was, or the present with the edits that its next tick will make.
    const Game& game() const { return preview_ ? *preview_ : timeline_.game(); }
    const Rules& rules() const { return preview_ ? today_ : timeline_.rules(); }
    const Rules& today() const { return today_; }
    bool showing_past() const { return showing_past_; }
    /// Changes whenever `game()` does other than by playing forward under one level.
    std::uint64_t view_revision() const { return view_revision_; }
    /// How far the snake has slid into the cells of its latest move, from 0 to 1.
    double motion() const;
    /// The heading of the next move, as far as the keys so far say.
    Heading next_heading() const;
    std::span<const Press> pending_keys() const { return keys_; }

    const Timeline& timeline() const { return timeline_; }
    const Autopilot& pilot() const { return pilot_; }
    const std::string& message() const { return message_; }
    /// Why this game sets no best score; empty if it can.
    std::string_view unfair() const { return unfair_; }
    /// The game on the timeline, or the one before if that has not begun; null if there is none.
    const Recording* last_run() const;
    /// Whether the level was edited after the last run was put away.
    bool edited_since_restart() const { return edited_since_restart_; }
    /// Changes whenever `last_run` does.
    std::uint64_t run_revision() const { return run_revision_; }

private:
    void show_present();
    void resume(double now);
    void play_tick();
    void follow_recording();
    void after_tick(const Variables& before);

    Rules today_;
    Timeline timeline_;
    std::optional<Game> preview_;
    std::optional<Timeline> set_aside_;  ///< The user's own last game.
    Autopilot pilot_;

    State state_ = State::waiting;
    bool showing_past_ = false;
    bool opened_ = false;   ///< The timeline came from a recording, and no one has taken over.
    bool reported_ = true;  ///< To `on_finished`.
    bool sliding_ = false;
    bool own_ = false;  ///< A tick was played on this timeline.
    bool edited_since_restart_ = false;
    Tick death_shown_ = -1;  ///< Where `before_death` last paused; it lets the next attempt through.
    std::vector<Press> keys_;
    Pacer pacer_;
    double waited_ms_ = 0;

    std::string message_;
    std::string_view unfair_;
    std::uint64_t view_revision_ = 0;
    std::uint64_t run_revision_ = 0;
};

/// A seed for a new game, short enough to read out.
std::uint64_t fresh_seed();

}  // namespace snakelab
