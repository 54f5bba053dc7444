#include "editor/playtest/session.hpp"

#include <random>

#include "engine/game/edit.hpp"
#include "engine/game/narrate.hpp"

namespace snakelab {
namespace {

constexpr int most_ticks_a_frame = 4000;
constexpr std::size_t most_keys_a_tick = 16;
/// Under `step_on_key`, the snake should be there almost as soon as the key is down.
constexpr int quick_slide_ms = 80;

}  // namespace

std::uint64_t fresh_seed() { return 1 + std::random_device()() % 999'999; }

Session::Session(const Level& level, std::uint64_t seed, ResultQueue& results)
    : today_(level), timeline_(today_, {seed}), pilot_(results) {}

void Session::set_level(const Level& level) {
    if (level == today_.level()) return;
    today_ = Rules(level, &today_);
    pilot_.follow_edit(today_);
    if (state_ == State::watching) pause();
    opened_ = false;
    if (timeline_.last_tick() == 0 && !moving())
        restart(Opening(timeline_.recording().opening));
    else
        show_present();
    edited_since_restart_ = true;
}

void Session::open_level(const Level& level, std::uint64_t seed) {
    leave();
    today_ = Rules(level, &today_);
    pilot_.choose({}, today_);
    restart({seed});
    set_aside_.reset();
}

void Session::show_present() {
    const bool was_preview = std::exchange(preview_, std::nullopt).has_value();
    showing_past_ = false;
    const bool edited = timeline_.rules().level() != today_.level();
    if (edited || was_preview) ++view_revision_;
    if (!edited) return;
    if (!fits(timeline_.game(), today_.level())) {
        restart({timeline_.recording().opening.seed});
        message_ = "The snake no longer fits, so this is a new game";
        return;
    }
    preview_ = timeline_.game();
    apply_edit(timeline_.rules().level(), today_, *preview_);
}

void Session::leave() {
    if (!std::exchange(reported_, true) && on_finished) on_finished(*this);
}

void Session::restart(const Opening& opening) {
    Timeline fresh(today_, opening);
    open_timeline(std::move(fresh), 0);
    state_ = State::waiting;
    opened_ = false;
    unfair_ = timeline_.recording().opening.placement ? "placed by hand" : "";
}

void Session::open_timeline(Timeline timeline, Tick tick) {
    leave();
    run_revision_ += timeline_.last_tick() > 0 || timeline.last_tick() > 0 ? 1 : 0;
    std::swap(timeline_, timeline);
    if (std::exchange(own_, false)) set_aside_ = std::move(timeline);
    edited_since_restart_ = false;
    timeline_.seek(tick);
    preview_.reset();
    pilot_.lose_track();
    keys_.clear();
    message_.clear();
    state_ = timeline_.game().playing() ? State::paused : State::over;
    showing_past_ = timeline_.last_tick() > 0;
    opened_ = true;
    sliding_ = false;
    death_shown_ = -1;
    waited_ms_ = 0;
    unfair_ = "a replay";
    ++view_revision_;
}

const Recording* Session::last_run() const {
    if (timeline_.last_tick() > 0) return &timeline_.recording();
    return set_aside_ ? &set_aside_->recording() : nullptr;
}

void Session::choose_pilot(std::optional<BotChoice> choice) {
    pilot_.choose(choice, today_);
    opened_ = false;
    if (state_ == State::watching) pause();
}

void Session::resume(double now) {
    const State before = state_;
    opened_ = false;
    if (showing_past_) show_present();
    if (state_ != before) return;  // The snake did not fit, and a new game waits for its first key.
    message_ = before == State::waiting ? "Started" : "Resumed";
    state_ = State::running;
    pacer_.resume(now);
}

void Session::press(Heading key, double now, bool repeat) {
    if (state_ == State::over || (repeat && (state_ != State::running || !today_.level().step_on_key)))
        return;
    if (state_ == State::paused) {
        keys_.assign(1, {key});
        if (pilot_.choice()) choose_pilot({});
        return;
    }
    const bool took_over = state_ == State::watching || pilot_.choice();
    if (pilot_.choice()) choose_pilot({});
    if (state_ != State::running) resume(now);
    if (took_over) message_ = "You took over";
    if (state_ != State::running) return;

    if (!steps_at_once(today_.level(), game().player(), key)) {
        if (keys_.size() < most_keys_a_tick) keys_.push_back({key});
        return;
    }
    advance(now);
    if (state_ != State::running) return;
    keys_.push_back({key, static_cast<std::int16_t>(std::min<double>(waited_ms_, game().tick_ms))});
    waited_ms_ = 0;
    play_tick();
}

void Session::toggle(double now) {
    if (moving())
        pause();
    else if (state_ == State::over)
        restart({fresh_seed()});
    else if (opened_ && keys_.empty() && timeline_.tick() < timeline_.last_tick())
        watch(now);
    else
        resume(now);
}

void Session::pause() {
    if (!moving()) return;
    state_ = State::paused;
    sliding_ = false;
    message_ = "Paused";
}

void Session::watch(double now) {
    if (timeline_.last_tick() == 0) return;
    seek(timeline_.tick() == timeline_.last_tick() ? 0 : timeline_.tick());
    state_ = State::watching;
    message_ = "Watching the recorded game";
    pacer_.resume(now);
}

void Session::seek(Tick tick) {
    if (timeline_.last_tick() == 0) return;
    if (tick < timeline_.tick()) {
        leave();
        unfair_ = "rewound";
    }
    timeline_.seek(tick);
    pilot_.lose_track();
    keys_.clear();
    preview_.reset();
    state_ = timeline_.game().playing() ? State::paused : State::over;
    sliding_ = false;
    waited_ms_ = 0;
    message_ = message_for(timeline_.rules().level(), timeline_.events());
    ++view_revision_;
    showing_past_ = true;
    // Looking at the end must not throw away a game that today's level has no room for.
    if (timeline_.tick() == timeline_.last_tick() && !opened_ && fits(timeline_.game(), today_.level()))
        show_present();
}

void Session::rewind(Milliseconds span_ms) {
    const std::vector<Sample>& samples = timeline_.course().samples;
    Tick tick = timeline_.tick();
    for (auto sample = std::ranges::lower_bound(samples, tick, {}, &Sample::tick);
         sample != samples.begin() && span_ms > 0;) {
        --sample;
        const Tick ticks =
            std::min<Tick>(tick - sample->tick, (span_ms + sample->tick_ms - 1) / sample->tick_ms);
        tick -= ticks;
        span_ms -= ticks * sample->tick_ms;
    }
    seek(tick);
}

void Session::return_to(int course) {
    timeline_.return_to(course);
    ++run_revision_;
    seek(timeline_.last_tick());
}

void Session::return_to_own() {
    Timeline own = *std::exchange(set_aside_, std::nullopt);
    const Tick tick = own.tick();
    open_timeline(std::move(own), tick);
    opened_ = false;
    own_ = true;
    unfair_ = "rewound";
}

void Session::step() {
    pause();
    if (state_ == State::over) return;
    if (showing_past_ && keys_.empty() && !pilot_.choice() && timeline_.tick() < timeline_.last_tick())
        return seek(timeline_.tick() + 1);
    if (showing_past_) show_present();
    if (pilot_.choice() && !pilot_.ready()) return;
    state_ = State::paused;
    opened_ = false;
    unfair_ = unfair_.empty() ? "single-stepped" : unfair_;
    message_.clear();
    waited_ms_ = 0;
    play_tick();
    sliding_ = false;
}

void Session::advance(double now) {
    if (!moving()) return;
    const double elapsed_ms = pacer_.elapsed_ms(now);
    if (state_ == State::running && pilot_.choice() && !pilot_.ready()) {
        if (pilot_.has_given_up()) pause();
        return;
    }
    waited_ms_ += elapsed_ms * time_scale;
    for (int ticks = 0; moving(); ++ticks) {
        double due_ms = game().tick_ms;
        if (state_ == State::watching && rules().level().step_on_key)
            for (const Press key : timeline_.recording().keys_of(timeline_.tick() + 1))
                if (key.after_ms != Press::at_tick_end) due_ms = key.after_ms;
        // An edit may have made the tick much shorter than the time already waited.
        if (preview_) waited_ms_ = std::min(waited_ms_, due_ms + elapsed_ms * time_scale);
        if (ticks == most_ticks_a_frame) waited_ms_ = 0;
        if (waited_ms_ < due_ms || ticks == most_ticks_a_frame) return;
        waited_ms_ -= due_ms;
        if (state_ == State::watching)
            follow_recording();
        else
            play_tick();
    }
}

void Session::follow_recording() {
    const Variables before = game().variables();
    if (timeline_.recording().edit_of(timeline_.tick() + 1) != nullptr) ++view_revision_;
    timeline_.seek(timeline_.tick() + 1);
    after_tick(before);
    if (timeline_.tick() == timeline_.last_tick()) pause();
}

void Session::play_tick() {
    if (timeline_.tick() >= max_recorded_ticks) {
        pause();
        message_ = "This game has reached the limit of 10 million ticks";
        return;
    }
    const Variables before = game().variables();
    if (pilot_.ready()) {
        keys_.clear();
        if (const auto press = pilot_.press(game())) keys_.assign(press->keys().begin(), press->keys().end());
        unfair_ = "on autopilot";
    }
    if (preview_) unfair_ = "edited";
    if (time_scale < 1) unfair_ = "slowed";
    if (preview_) ++view_revision_;
    const std::string_view now_playing = pilot_.ready()                       ? name_of(pilot_.choice()->kind)
                                         : unfair_.empty() && time_scale == 1 ? person
                                                                              : assisted_person;
    const bool same_player = timeline_.tick() == 0 || timeline_.recording().player == now_playing;
    timeline_.play(today_.level(), keys_, today_.shared_board());
    timeline_.set_player(same_player ? now_playing : assisted_person);
    preview_.reset();
    keys_.clear();
    reported_ = false;
    own_ = true;
    ++run_revision_;
    after_tick(before);
    if (state_ == State::over) leave();
}

void Session::after_tick(const Variables& before) {
    const Game& now = timeline_.game();
    if (now.status == Status::lost && breakpoints.before_death && moving() && death_shown_ != now.tick) {
        death_shown_ = now.tick;
        const std::string ending = describe_ending(rules().level(), now);
        unfair_ = "rewound";
        seek(now.tick - 1);
        message_ = "Breakpoint: one tick before the end (" + ending + ")";
        return;
    }
    sliding_ = now.playing();
    if (std::string news = message_for(rules().level(), timeline_.events()); !news.empty())
        message_ = std::move(news);
    if (!now.playing()) {
        state_ = State::over;
        message_ = describe_ending(rules().level(), now);
    } else if (const std::string_view reason = breakpoints.hit(before, now, timeline_.events());
               !reason.empty()) {
        pause();
        message_ = reason;
    }
}

double Session::motion() const {
    if (!sliding_) return 1;
    const int tick_ms = game().tick_ms;
    return std::min(waited_ms_ / (rules().level().step_on_key ? std::min(tick_ms, quick_slide_ms) : tick_ms),
                    1.0);
}

Heading Session::next_heading() const {
    TurnQueue turns = game().player().turns;
    for (const Press press : keys_) turns.press(rules().level().turns, game().player().heading, press.key);
    return turns.take(game().player().heading);
}

}  // namespace snakelab
