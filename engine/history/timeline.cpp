#include "engine/history/timeline.hpp"

#include <algorithm>
#include <iterator>

namespace snakelab {
namespace {

constexpr Tick least_snapshot_gap = 1024;
/// Larger snapshots are taken less often, so that they cost at most this much memory a tick.
constexpr std::size_t snapshot_bytes_a_tick = 8;
constexpr std::size_t most_courses_left = 12;
constexpr std::size_t most_bytes_left = std::size_t{32} << 20;

Tick tick_of(const std::shared_ptr<const Snapshot>& snapshot) { return snapshot->tick(); }

template <class T>
std::size_t bytes_of(const std::vector<T>& list) {
    return list.capacity() * sizeof(T);
}

/// Whether they play a tick alike. When they fell matters only where that ends the tick.
bool are_same_keys(const Level& level, std::span<const Press> keys, std::span<const Press> others) {
    return std::ranges::equal(keys, others, [&](Press key, Press other) {
        if (!level.step_on_key) key.after_ms = other.after_ms;
        return key == other;
    });
}

}  // namespace

std::size_t Course::bytes() const {
    std::size_t total = bytes_of(recording.presses) + bytes_of(recording.press_ticks) +
                        bytes_of(recording.edits) + bytes_of(marks) + bytes_of(samples) + bytes_of(snapshots);
    for (const auto& snapshot : snapshots) total += snapshot->bytes();
    return total;
}

Timeline::Timeline(Rules rules, const Opening& opening)
    : rules_(std::move(rules)), course_{.recording = {.level = rules_.level(), .opening = opening}} {
    restore(0);
    course_.samples.push_back({0, game_.leader().length(), game_.tick_ms});
    course_.snapshots.push_back(std::make_shared<const Snapshot>(game_));
}

Timeline::Timeline(const Recording& recording) : Timeline(Rules(recording.level), recording.opening) {
    course_.recording = recording;
    while (run_tick()) record_tick();
    course_.recording.cut_after(tick());
}

Timeline::Tails Timeline::tails() const {
    Tails all;
    for (const Snake& snake : game_.snakes)
        if (snake.on_board()) all.at(game_.number_of(snake)) = game_.indexer.cell(snake.body.tail());
    return all;
}

bool Timeline::run_tick(const std::shared_ptr<const Board>& board) {
    const Tails before = tails();
    if (!play_recorded_tick(course_.recording, rules_, game_, events_, board)) return false;
    previous_tails_ = before;
    return true;
}

void Timeline::play(const Level& level, std::span<const Press> keys,
                    const std::shared_ptr<const Board>& board) {
    if (!game_.playing() || tick() >= max_recorded_ticks) return;
    Recording& recording = course_.recording;
    const Tick now = tick();
    const bool edited = level != rules_.level();
    if (now < last_tick()) {
        if (are_same_keys(level, keys, recording.keys_of(now + 1)) && level == recording.level_at(now + 1)) {
            replay_to(now + 1);
            return;
        }
        course_.left_at = now;
        leave_behind(course_);
        recording.cut_after(now);
        std::erase_if(course_.marks, [&](const Mark& mark) { return mark.tick > now; });
        std::erase_if(course_.samples, [&](const Sample& sample) { return sample.tick > now; });
        std::erase_if(course_.snapshots, [&](const auto& snapshot) { return snapshot->tick() > now; });
    }
    if (edited) recording.edits.push_back({now + 1, level});
    recording.add_tick(keys);
    if (run_tick(board)) return record_tick();
    // A turn-based level has refused the key, so its edit has not happened either.
    recording.cut_after(now);
    restore(now);
    replay_to(now);
}

bool Timeline::has_recorded(const Rules& rules, std::span<const Press> keys) const {
    if (tick() >= last_tick() || rules.level() != recording().level_at(tick() + 1)) return false;
    const auto of_people = [&](std::span<const Press> all) {
        std::vector<Press> own;
        std::ranges::copy_if(all, std::back_inserter(own),
                             [&](Press press) { return rules.is_human(press.snake); });
        std::ranges::stable_sort(own, {}, &Press::snake);
        return own;
    };
    return are_same_keys(rules.level(), of_people(keys), of_people(recording().keys_of(tick() + 1)));
}

void Timeline::record_tick() {
    const bool edited = recording().edit_of(tick()) != nullptr;
    const auto now = static_cast<std::int32_t>(tick());
    if (edited) course_.marks.push_back({now, Mark::Type::edit});
    for (const Event& event : events_) {
        if (event.type == Event::Type::death && !game_.snakes[event.snake].on_board())
            course_.marks.push_back({now, Mark::Type::death, static_cast<std::uint8_t>(event.snake)});
        if (event.type == Event::Type::pickup && event.snake == game_.lead)
            course_.marks.push_back({now, Mark::Type::pickup, static_cast<std::uint8_t>(event.kind)});
        if (event.type == Event::Type::speed && event.value != event.before)
            course_.marks.push_back({now, Mark::Type::speed});
    }
    if (!game_.playing()) course_.marks.push_back({now, Mark::Type::end});
    course_.ending = game_.status == Status::lost && game_.winners != 0 ? Cause::goal : game_.cause;

    if (const Sample& last = course_.samples.back();
        last.length != game_.leader().length() || last.tick_ms != game_.tick_ms)
        course_.samples.push_back({now, game_.leader().length(), game_.tick_ms});

    // A snapshot after each edit means that no seek has to compile more than two levels.
    const Snapshot& latest = *course_.snapshots.back();
    const Tick gap = now - latest.tick();
    if (edited || (gap >= least_snapshot_gap && gap * snapshot_bytes_a_tick >= latest.bytes()))
        course_.snapshots.push_back(std::make_shared<const Snapshot>(game_));
}

/// Goes to the latest snapshot before `target`, so that its own tick is played and has events.
void Timeline::restore(Tick target) {
    const Snapshot* snapshot =
        target == 0 ? nullptr
                    : std::prev(std::ranges::lower_bound(course_.snapshots, target, {}, tick_of))->get();
    if (const Level& level = recording().level_at(snapshot != nullptr ? snapshot->tick() : 0);
        level != rules_.level())
        rules_ = Rules(level, &rules_);
    events_.clear();
    if (snapshot != nullptr)
        snapshot->restore(rules_, game_);
    else
        start(rules_, game_, recording().opening, &events_);
    previous_tails_ = tails();
}

void Timeline::replay_to(Tick target) {
    for (Tick left = target - tick(); left > 0; --left) run_tick();
}

void Timeline::seek(Tick target) {
    target = std::clamp<Tick>(target, 0, last_tick());
    if (target == tick()) return;
    const auto next_snapshot = std::ranges::upper_bound(course_.snapshots, tick(), {}, tick_of);
    if (target < tick() || (next_snapshot != course_.snapshots.end() && tick_of(*next_snapshot) < target))
        restore(target);
    replay_to(target);
}

Tick Timeline::next_mark(int direction) const {
    const auto& marks = course_.marks;
    if (direction > 0) {
        const auto later = std::ranges::upper_bound(marks, tick(), {}, &Mark::tick);
        return later == marks.end() ? last_tick() : later->tick;
    }
    const auto here = std::ranges::lower_bound(marks, tick(), {}, &Mark::tick);
    return here == marks.begin() ? 0 : std::prev(here)->tick;
}

void Timeline::leave_behind(Course course) {
    left_behind_.push_back(std::move(course));
    while (left_behind_.size() > most_courses_left ||
           (left_behind_.size() > 1 && bytes() - course_.bytes() > most_bytes_left))
        left_behind_.erase(left_behind_.begin());
}

void Timeline::return_to(int course) {
    std::swap(course_, left_behind_[course]);
    left_behind_[course].left_at = course_.left_at;
    restore(last_tick());
    replay_to(last_tick());
}

std::size_t Timeline::bytes() const {
    std::size_t total = course_.bytes();
    for (const Course& course : left_behind_) total += course.bytes();
    return total;
}

}  // namespace snakelab
