#include "editor/play/live_game.hpp"

#include <fmt/core.h>
#include <array>

#include "engine/game/contest.hpp"
#include "engine/game/narrate.hpp"
#include "engine/game/step.hpp"
#include "engine/level/people.hpp"

namespace snakelab {
namespace {

constexpr int most_ticks_a_frame = 4000;
/// Where a key makes the tick, the snake should be there almost as soon as the key is down.
constexpr int quick_slide_ms = 80;
/// A keyboard repeats far faster than anyone can let go of the key in time.
constexpr double least_repeat_seconds = 0.12;
constexpr std::string_view no_move_left = "No move is left";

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
    message_ = message_for(timeline_.rules().level(), timeline_.game(), timeline_.events());
}

void LiveGame::undo() {
    if (!can_undo()) return;
    seek(timeline_.tick() - 1);
    state_ = PlayState::your_move;
    message_ = "Took a move back";
}

void LiveGame::stop_at_cursor() {
    state_ = timeline_.game().playing() ? PlayState::paused : PlayState::over;
    keys_.clear();
    rivals_.lose_track();
    clock_.restart_wait();
    sliding_ = false;
    ++revision_;
}

bool LiveGame::takes_key(bool repeat) const {
    if (!repeat) return state_ != PlayState::over;
    if (is_turn_based()) return state_ == PlayState::your_move;
    return state_ == PlayState::running && next_tick().rules.level().step_on_key;
}

std::optional<int> LiveGame::snake_of(Device device) const {
    // In the past, the game on show may have other snakes than the next tick's.
    const Rules& next = next_tick().rules;
    return snakelab::snake_of(device, next.level(), gamepads_, next.is_human(game().lead) ? game().lead : 0);
}

void LiveGame::set_gamepads(int count) {
    if (count != gamepads_ && has_several_people(rules().level())) pause();
    gamepads_ = count;
}

void LiveGame::press(int snake, Heading key, double now, bool repeat) {
    if (!takes_key(repeat)) return;
    if (is_turn_based()) {
        if (repeat && now - last_press_ < least_repeat_seconds) return;
        last_press_ = now;
        resume(now);
        if (snake == game().lead) return make_move(key);
        if (!game().snakes[snake].alive()) return;
        message_ = fmt::format("{} has chosen, and {} makes the move", snake_name(rules().level(), snake),
                               snake_name(rules().level(), game().lead));
        return choose_key(snake, key);
    }
    if (state_ != PlayState::running) resume(now);
    if (!game().snakes[snake].alive()) return;
    if (!steps_at_once(next_tick().rules, game(), key, snake))
        return keys_.add(snake, key,
                         std::min<double>(clock_.waited_ms(now, next_tick().time_scale), game().tick_ms));
    advance(now);
    if (state_ != PlayState::running || !game().snakes[snake].alive()) return;
    keys_.add_last(snake, key, std::min<double>(clock_.waited_ms(), game().tick_ms));
    clock_.restart_wait();
    play_tick();
}

bool LiveGame::is_stuck() const {
    const auto is_open = [&](Heading key) { return steps_at_once(next_tick().rules, game(), key); };
    return is_turn_based() && game().playing() && std::ranges::none_of(all_headings, is_open);
}

void LiveGame::make_move(Heading key) {
    if (!steps_at_once(next_tick().rules, game(), key)) {
        message_ = is_stuck() ? std::string(no_move_left) : describe_refusal(next_tick().rules, game(), key);
        return;
    }
    message_.clear();
    choose_key(game().lead, key);
    clock_.restart_wait();
    play_tick();
}

void LiveGame::choose_key(int snake, Heading key) { keys_.replace(snake, std::array{Press{key}}); }

void LiveGame::resume(double now) {
    message_ = is_turn_based() ? "" : state_ == PlayState::waiting ? "Started" : "Resumed";
    state_ = is_turn_based() ? PlayState::your_move : PlayState::running;
    clock_.resume(now);
}

void LiveGame::pause() {
    if (!can_pause()) return;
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
    follow_rules();
    message_.clear();
    clock_.restart_wait();
    if (is_turn_based())
        make_move(game().leader().heading);
    else
        play_tick();
    sliding_ = false;
}

/// An edit can change whether the clock makes the ticks.
void LiveGame::follow_rules() {
    // There a key's time ends its tick, and the keys that wait have ended none.
    if (next_tick().rules.level().step_on_key) keys_.forget_times();
    if (state_ == PlayState::running && is_turn_based()) state_ = PlayState::your_move;
    if (state_ != PlayState::your_move || is_turn_based()) return;
    state_ = PlayState::paused;
    sliding_ = false;
}

void LiveGame::advance(double now) {
    follow_rules();
    if (state_ == PlayState::your_move && animating()) clock_.count_frame(now, 1);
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
    if (state_ == PlayState::watching && rules().level().step_on_key && !rules().level().turn_based)
        for (const Press press : timeline_.recording().keys_of(timeline_.tick() + 1))
            if (press.after_ms != Press::at_tick_end) due = press.after_ms;
    return due;
}

/// While the people press what they did before, the recorded game goes on, whatever the bots would choose
/// now.
std::vector<Press> LiveGame::keys_of_tick(const Rules& rules, const std::vector<Press>& of_bots) {
    std::vector<Press> keys(keys_.presses().begin(), keys_.presses().end());
    // An edit may have given a snake to a bot since its key was pressed.
    std::erase_if(keys, [&](Press press) { return !rules.is_human(press.snake); });
    if (!timeline_.has_recorded(rules, keys)) {
        keys.insert(keys.end(), of_bots.begin(), of_bots.end());
        return keys;
    }
    rivals_.lose_track();
    const std::span<const Press> recorded = timeline_.recording().keys_of(timeline_.tick() + 1);
    return {recorded.begin(), recorded.end()};
}

void LiveGame::play_tick() {
    if (timeline_.tick() >= max_recorded_ticks) {
        pause();
        message_ = "This game has reached the limit of 10 million ticks";
        return;
    }

    if (hooks_ != nullptr) hooks_->note_start(rules(), game());
    const NextTick next = next_tick();
    if (next.preview != nullptr) {
        ++revision_;
        rivals_.lose_track();
    }
    // The bots answer the preview, which `before_tick` drops.
    const std::vector<Press> of_bots = rivals_.next_keys(next.rules, game());
    const std::string_view player = hooks_ != nullptr ? hooks_->before_tick(keys_) : person;
    timeline_.play(next.rules.level(), keys_of_tick(next.rules, of_bots), next.rules.shared_board());
    timeline_.set_player(player);
    keys_.clear();
    reported_ = false;
    show_tick();
    // A lost move of a puzzle can be taken back, so the game is not finished until it is left.
    if (state_ == PlayState::over && (!is_turn_based() || is_won_by_a_person(rules(), game()))) leave();
}

void LiveGame::watch_tick() {
    if (hooks_ != nullptr) hooks_->note_start(rules(), game());
    if (timeline_.recording().edit_of(timeline_.tick() + 1) != nullptr) ++revision_;
    timeline_.seek(timeline_.tick() + 1);
    show_tick();
    if (timeline_.tick() == timeline_.last_tick()) pause();
}

/// Turns a tick's events into what the player sees. Each new or watched tick comes through here, and no seek.
void LiveGame::show_tick() {
    const bool was_moving = state_ != PlayState::paused;
    const Level& level = timeline_.rules().level();
    const Game& now = timeline_.game();
    sliding_ = now.playing();
    if (!now.playing()) {
        state_ = PlayState::over;
        message_ = ending_message(timeline_.rules(), now);
    } else if (state_ != PlayState::watching && is_stuck()) {
        message_ = no_move_left;
    } else if (std::string news = message_for(level, now, timeline_.events()); !news.empty()) {
        message_ = std::move(news);
    }
    if (hooks_ != nullptr) hooks_->after_tick(was_moving);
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
    const Level& level = rules().level();
    const int slide_ms = level.step_on_key || level.turn_based ? std::min(tick_ms, quick_slide_ms) : tick_ms;
    return std::min(clock_.waited_ms() / slide_ms, 1.0);
}

GameView LiveGame::view() const {
    SnakeSet tail_slides = 0;
    SnakeSet entered = 0;
    const bool slides = motion() < 1 && rules().shared_board() == timeline_.rules().shared_board();
    for (int number = 0; number < std::ssize(game().snakes); ++number) {
        const Body& body = game().snakes[number].body;
        const std::optional<Cell> tail = timeline_.previous_tail(number);
        if (!tail) entered |= only(number);
        if (slides && !body.full() && game().indexer.cell(body[body.length()]) == tail)
            tail_slides |= only(number);
    }
    return {.rules = rules(),
            .game = game(),
            .state = state_,
            .revision = revision_,
            .motion = motion(),
            .tail_slides = tail_slides,
            .entered = entered,
            .pending_keys = keys_.presses(),
            .message = message_,
            .gamepads = gamepads_};
}

}  // namespace snakelab
