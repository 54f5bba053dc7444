#include "editor/playtest/session.hpp"

#include "editor/playtest/rewind.hpp"
#include "engine/game/contest.hpp"
#include "engine/game/narrate.hpp"

namespace snakelab {

Session::Session(const Level& level, std::uint64_t seed, ResultQueue& results)
    : edits_(level), live_(today(), {seed}, this), pilot_(results) {
    live_.on_finished = [this] {
        if (on_finished) on_finished(*this);
    };
}

void Session::set_level(const Level& level) {
    if (level == today().level()) return;
    live_.carry_keys(today().level(), level);
    edits_.set_level(level);
    pilot_.follow_edit(today());
    stop_watching();
    if ((level.turn_based ? timeline().tick() : timeline().last_tick()) == 0 && !moving())
        restart(Opening(timeline().recording().opening));
    else
        show_present();
    edited_since_restart_ = true;
}

void Session::open_level(const Level& level, std::uint64_t seed) {
    leave();
    edits_.set_level(level);
    pilot_.choose({}, today());
    restart({seed});
    own_game_.forget();
}

void Session::restart(const Opening& opening) {
    follow_new_timeline(live_.restart(today(), opening));
    showing_recording_ = false;
    eligibility_.begin(timeline().recording().opening);
}

void Session::open_timeline(Timeline timeline, Tick tick) {
    follow_new_timeline(live_.open(std::move(timeline), tick));
    showing_recording_ = true;
    eligibility_.note(Disqualification::replay);
}

void Session::return_to_own() {
    Timeline own = own_game_.take_back();
    const Tick tick = own.tick();
    follow_new_timeline(live_.open(std::move(own), tick));
    showing_recording_ = false;
    own_game_.claim_shown();
    eligibility_.note(Disqualification::rewound);
}

void Session::follow_new_timeline(Timeline before) {
    if (before.last_tick() > 0 || timeline().last_tick() > 0) ++run_revision_;
    own_game_.put_away(std::move(before));
    edits_.drop_preview();
    pilot_.lose_track();
    breakpoints.forget_death();
    edited_since_restart_ = false;
    showing_past_ = timeline().last_tick() > 0;
}

void Session::show_present() {
    const bool edited = edits_.differs_from(timeline());
    if (edited || edits_.preview() != nullptr) live_.preview_changed();
    edits_.drop_preview();
    showing_past_ = false;
    if (!edited) return;
    if (edits_.has_room_for(timeline())) return edits_.make_preview(timeline());
    restart({timeline().recording().opening.seed});
    live_.set_message("The snake no longer fits, so this is a new game");
}

void Session::choose_pilot(std::optional<BotChoice> choice) {
    pilot_.choose(std::move(choice), today());
    stop_watching();
}

void Session::hand_to(const BotChoice& pilot) {
    choose_pilot(pilot);
    if (state() == State::over) restart({fresh_seed()});
}

void Session::stop_watching() {
    showing_recording_ = false;
    if (state() == State::watching) pause();
}

void Session::resume(double now) {
    const State before = state();
    showing_recording_ = false;
    if (showing_past_) show_present();
    if (state() != before) return;  // The snake did not fit, and a new game waits for its first key.
    live_.resume(now);
}

void Session::press(Heading key, double now, bool repeat, Device device) {
    const std::optional<int> snake = live_.snake_of(device);
    if (!snake || !live_.takes_key(repeat)) return;
    const bool paused = state() == State::paused;
    // The autopilot has the player's snake alone, so another person can play against it.
    const bool ends_pilot = pilot_.choice() && snake == 0;
    const bool takes_over = state() == State::watching || ends_pilot;
    if (ends_pilot) choose_pilot({});
    if (paused && !live_.is_turn_based()) return live_.choose_key(*snake, key);
    const auto is_playing = [&] { return state() == State::running || state() == State::your_move; };
    if (!is_playing()) resume(now);
    if (takes_over) live_.set_message("You took over");
    if (is_playing()) live_.press(*snake, key, now, repeat);
}

void Session::toggle(double now) {
    if (moving())
        pause();
    else if (state() == State::over)
        restart({fresh_seed()});
    else if (showing_recording_ && pending_keys().empty() && has_future())
        watch(now);
    else
        resume(now);
}

void Session::watch(double now) {
    if (timeline().last_tick() == 0) return;
    seek(has_future() ? timeline().tick() : 0);
    live_.watch(now);
}

void Session::seek(Tick tick) {
    if (timeline().last_tick() == 0) return;
    // Taking moves back is part of a turn-based game.
    if (tick < timeline().tick() && !timeline().rules().level().turn_based) {
        leave();
        eligibility_.note(Disqualification::rewound);
    }
    edits_.drop_preview();
    live_.seek(tick);
    pilot_.lose_track();
    showing_past_ = true;
    // Looking at the end must not throw away a game that today's level has no room for.
    if (!has_future() && !showing_recording_ && edits_.has_room_for(timeline())) show_present();
}

void Session::rewind(Milliseconds span_ms) { seek(tick_before(timeline(), span_ms)); }

void Session::undo_move() {
    if (!can_undo_move()) return;
    if (!timeline().rules().level().turn_based) eligibility_.note(Disqualification::rewound);
    showing_recording_ = false;
    edits_.drop_preview();
    live_.undo();
    if (timeline().tick() > 0 || !edits_.differs_from(timeline())) return show_present();
    // Back at the start, an edit to the start itself must show too.
    restart(Opening(timeline().recording().opening));
    edited_since_restart_ = true;
}

void Session::return_to(int course) {
    live_.return_to(course);
    ++run_revision_;
    seek(timeline().last_tick());
}

void Session::step() {
    pause();
    if (state() == State::over) return;
    if (showing_past_ && pending_keys().empty() && !pilot_.choice() && has_future())
        return seek(timeline().tick() + 1);
    if (showing_past_) show_present();
    if (pilot_.holds_up_game()) return;
    showing_recording_ = false;
    if (!live_.is_turn_based()) eligibility_.note(Disqualification::single_stepped);
    live_.step();
}

void Session::advance(double now) {
    if (state() != State::running || !pilot_.holds_up_game()) return live_.advance(now);
    live_.skip_frame(now);
    if (pilot_.has_given_up()) pause();
}

std::string_view Session::before_tick(PendingKeys& keys) {
    if (pilot_.ready()) pilot_.steer(game(), keys);
    const std::string_view bot = pilot_.ready() ? name_of(*pilot_.choice()) : std::string_view();
    const bool edited = edits_.preview() != nullptr;
    edits_.drop_preview();
    own_game_.claim_shown();
    ++run_revision_;
    return eligibility_.note_tick(timeline(), bot, edited, live_.is_turn_based() ? 1 : time_scale);
}

void Session::after_tick(bool was_moving) {
    const Game& now = timeline().game();
    if (was_moving && breakpoints.stops_before_death(timeline().rules(), now, timeline().events())) {
        const std::string ending =
            now.playing() ? "a death (" + message() : "the end (" + ending_message(timeline().rules(), now);
        breakpoints.let_death_through(now);
        // Before the seek reports the game, so that it sets no record.
        if (!live_.is_turn_based()) eligibility_.note(Disqualification::rewound);
        seek(now.tick - 1);
        live_.set_message("Breakpoint: one tick before " + ending + ")");
    } else if (const std::string reason = breakpoints.hit(timeline().rules(), now, timeline().events());
               now.playing() && !reason.empty()) {
        pause();
        live_.set_message(reason);
    }
}

GameView Session::view() const {
    GameView view = live_.view();
    if (pilot_.has_given_up()) view.message = pilot_.trouble();
    if (disqualification()) view.why_no_record = describe(*disqualification());
    return view;
}

const Recording* Session::last_run() const {
    const Timeline* last = timeline().last_tick() > 0 ? &timeline() : own_game_.set_aside();
    return last != nullptr ? &last->recording() : nullptr;
}

Submission submit_if_eligible(RecordStore& records, const Session& session) {
    return session.disqualification() ? Submission{} : submit_game(records, session.timeline());
}

}  // namespace snakelab
