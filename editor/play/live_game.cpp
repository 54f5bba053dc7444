#include "editor/play/live_game.hpp"

#include "engine/game/narrate.hpp"
#include "engine/game/step.hpp"

namespace snakelab {
namespace {

constexpr int most_ticks_a_frame = 4000;
/// Under `step_on_key`, the snake should be there almost as soon as the key is down.
constexpr int quick_slide_ms = 80;

}  // namespace

Timeline LiveGame::restart(const Rules& rules, const Opening& opening) {
    Timeline before = open(Timeline(rules, opening), 0);
    state_ = PlayState::waiting;
    return before;
}

Timeline LiveGame::open(Timeline timeline, Tick tick) {
    leave();
    std::swap(timeline_, timeline);
    timeline_.seek(tick);
    stop_at_cursor();
    message_.clear();
    return timeline;
}

void LiveGame::leave() {
    if (reported_) return;
    reported_ = true;
    if (on_finished) on_finished();
}

void LiveGame::seek(Tick tick) {
    timeline_.seek(tick);
    stop_at_cursor();
    message_ = message_for(timeline_.rules().level(), timeline_.events());
}

void LiveGame::stop_at_cursor() {
    state_ = timeline_.game().playing() ? PlayState::paused : PlayState::over;
    keys_.clear();
    clock_.restart_wait();
    sliding_ = false;
    ++revision_;
}

bool LiveGame::takes_key(bool repeat) const {
    if (!repeat) return state_ != PlayState::over;
    return state_ == PlayState::running && next_tick().rules.level().step_on_key;
}

void LiveGame::press(Heading key, double now, bool repeat) {
    if (!takes_key(repeat)) return;
    if (state_ != PlayState::running) resume(now);
    if (!steps_at_once(next_tick().rules, game(), key)) return keys_.add(key);
    advance(now);
    if (state_ != PlayState::running) return;
    keys_.add_last(key, std::min<double>(clock_.waited_ms(), game().tick_ms));
    clock_.restart_wait();
    play_tick();
}

void LiveGame::choose_key(Heading key) {
    keys_.clear();
    keys_.add(key);
}

void LiveGame::resume(double now) {
    message_ = state_ == PlayState::waiting ? "Started" : "Resumed";
    state_ = PlayState::running;
    clock_.resume(now);
}

void LiveGame::pause() {
    if (!moving()) return;
    state_ = PlayState::paused;
    sliding_ = false;
    message_ = "Paused";
}

void LiveGame::watch(double now) {
    state_ = PlayState::watching;
    message_ = "Watching the recorded game";
    clock_.resume(now);
}

void LiveGame::step() {
    state_ = PlayState::paused;
    message_.clear();
    clock_.restart_wait();
    play_tick();
    sliding_ = false;
}

void LiveGame::advance(double now) {
    if (!moving()) return;
    // An edit may have made the tick much shorter than the time already waited.
    if (next_tick().preview != nullptr) clock_.limit_wait(due_ms());
    clock_.count_frame(now, next_tick().time_scale);
    for (int ticks = 0; moving(); ++ticks) {
        if (ticks == most_ticks_a_frame) return clock_.restart_wait();
        const double due = due_ms();
        if (clock_.waited_ms() < due) return;
        clock_.spend(due);
        if (state_ == PlayState::watching)
            watch_tick();
        else
            play_tick();
    }
}

/// A watched tick that a key ended early takes as long as it did then.
double LiveGame::due_ms() const {
    double due = game().tick_ms;
    if (state_ == PlayState::watching && rules().level().step_on_key)
        for (const Press press : timeline_.recording().keys_of(timeline_.tick() + 1))
            if (press.after_ms != Press::at_tick_end) due = press.after_ms;
    return due;
}

void LiveGame::play_tick() {
    if (timeline_.tick() >= max_recorded_ticks) {
        pause();
        message_ = "This game has reached the limit of 10 million ticks";
        return;
    }
    const Variables before = game().variables();
    const NextTick next = next_tick();
    if (next.preview != nullptr) ++revision_;
    const std::string_view player = hooks_ != nullptr ? hooks_->before_tick(keys_) : person;
    timeline_.play(next.rules.level(), keys_.presses(), next.rules.shared_board());
    timeline_.set_player(player);
    keys_.clear();
    reported_ = false;
    show_tick(before);
    if (state_ == PlayState::over) leave();
}

void LiveGame::watch_tick() {
    const Variables before = game().variables();
    if (timeline_.recording().edit_of(timeline_.tick() + 1) != nullptr) ++revision_;
    timeline_.seek(timeline_.tick() + 1);
    show_tick(before);
    if (timeline_.tick() == timeline_.last_tick()) pause();
}

/// Turns a tick's events into what the player sees. Each new or watched tick comes through here, and no seek.
void LiveGame::show_tick(const Variables& before) {
    const bool was_moving = moving();
    const Level& level = timeline_.rules().level();
    const Game& now = timeline_.game();
    sliding_ = now.playing();
    if (!now.playing()) {
        state_ = PlayState::over;
        message_ = describe_ending(level, now);
    } else if (std::string news = message_for(level, timeline_.events()); !news.empty()) {
        message_ = std::move(news);
    }
    if (hooks_ != nullptr) hooks_->after_tick(before, was_moving);
}

NextTick LiveGame::next_tick() const {
    return hooks_ != nullptr ? hooks_->next_tick() : NextTick{timeline_.rules()};
}

const Game& LiveGame::game() const {
    const Game* preview = next_tick().preview;
    return preview != nullptr ? *preview : timeline_.game();
}

const Rules& LiveGame::rules() const {
    const NextTick next = next_tick();
    return next.preview != nullptr ? next.rules : timeline_.rules();
}

double LiveGame::motion() const {
    if (!sliding_) return 1;
    const int tick_ms = game().tick_ms;
    const int slide_ms = rules().level().step_on_key ? std::min(tick_ms, quick_slide_ms) : tick_ms;
    return std::min(clock_.waited_ms() / slide_ms, 1.0);
}

GameView LiveGame::view() const {
    const Body& body = game().player().body;
    const bool tail_slides = motion() < 1 && !body.full() &&
                             game().indexer.cell(body[body.length()]) == timeline_.previous_tail() &&
                             rules().shared_board() == timeline_.rules().shared_board();
    return {.rules = rules(),
            .game = game(),
            .state = state_,
            .revision = revision_,
            .motion = motion(),
            .tail_slides = tail_slides,
            .pending_keys = keys_.presses(),
            .message = message_};
}

}  // namespace snakelab
