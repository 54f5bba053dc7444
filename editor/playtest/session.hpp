#pragma once

#include "editor/files/fresh_seed.hpp"
#include "editor/play/live_game.hpp"
#include "editor/play/records.hpp"
#include "editor/playtest/autopilot.hpp"
#include "editor/playtest/breakpoints.hpp"
#include "editor/playtest/eligibility.hpp"
#include "editor/playtest/live_edits.hpp"
#include "editor/playtest/own_game.hpp"

namespace snakelab {

/// The editor's game: a `LiveGame` that can be edited, rewound, handed to a bot and stopped at breakpoints.
/// Times are in seconds.
class Session : private TickHooks {
public:
    using State = PlayState;

    Session(const Level& level, std::uint64_t seed, ResultQueue& results);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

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
    void leave() { live_.leave(); }

    void press(Heading key, double now, bool repeat = false, Device device = {});
    void set_gamepads(int count) { live_.set_gamepads(count); }
    /// Starts, pauses, resumes, or begins again after the end.
    void toggle(double now);
    void pause() { live_.pause(); }
    /// Runs along the recorded future; from the start if the cursor is at the end.
    void watch(double now);
    void step();
    void seek(Tick tick);
    /// Seeks back by about this much game time.
    void rewind(Milliseconds span_ms);
    /// In a turn-based level, takes a move back. Unlike a seek, it shows the level as it is today.
    void undo_move();
    bool can_undo_move() const { return live_.can_undo(); }
    void return_to(int course);
    /// Brings back the last game that was played here before this one.
    void return_to_own();
    bool has_set_aside() const { return own_game_.set_aside() != nullptr; }
    /// Plays the ticks that are due.
    void advance(double now);
    void choose_pilot(std::optional<BotChoice> choice);
    /// The same, with a new game if this one is over.
    void hand_to(const BotChoice& pilot);

    GameView view() const;
    State state() const { return live_.state(); }
    bool moving() const { return live_.moving(); }
    bool animating() const { return live_.animating(); }
    /// What to show: the past as it was, or the present with the edits that its next tick will make.
    const Game& game() const { return live_.game(); }
    const Rules& rules() const { return live_.rules(); }
    /// The level as it is in the editor now.
    const Rules& today() const { return edits_.rules(); }
    bool showing_past() const { return showing_past_; }
    /// The heading of that snake's next move, as far as the keys so far say.
    Heading next_heading(int snake = 0) const {
        return live_.keys().next_heading(rules().level(), game(), snake);
    }
    std::span<const Press> pending_keys() const { return live_.keys().presses(); }

    const Timeline& timeline() const { return live_.timeline(); }
    const Autopilot& pilot() const { return pilot_; }
    const std::string& message() const { return live_.message(); }
    /// Why this game sets no best score; none if it can.
    std::optional<Disqualification> disqualification() const { return eligibility_.disqualification(); }
    /// The game on the timeline, or the one before if that has not begun; null if there is none.
    const Recording* last_run() const;
    /// Whether the level was edited after the last run was put away.
    bool edited_since_restart() const { return edited_since_restart_; }
    /// Changes whenever `last_run` does.
    std::uint64_t run_revision() const { return run_revision_; }

private:
    NextTick next_tick() const override { return {today(), edits_.preview(), time_scale}; }
    std::string_view before_tick(PendingKeys& keys) override;
    void note_start(const Rules& rules, const Game& game) override {
        breakpoints.note_start(rules.level(), game);
    }
    void after_tick(bool was_moving) override;

    bool has_future() const { return timeline().tick() < timeline().last_tick(); }
    void follow_new_timeline(Timeline before);
    void show_present();
    void stop_watching();
    void resume(double now);

    LiveEdits edits_;
    LiveGame live_;
    Autopilot pilot_;
    Eligibility eligibility_;
    OwnGame own_game_;

    bool showing_past_ = false;
    bool showing_recording_ = false;  ///< The timeline came from a recording, and no one has taken over.
    bool edited_since_restart_ = false;
    std::uint64_t run_revision_ = 0;
};

/// As `submit_game`, but a disqualified game changes nothing.
Submission submit_if_eligible(RecordStore& records, const Session& session);

}  // namespace snakelab
