#pragma once

#include "engine/history/recording.hpp"
#include "engine/history/snapshot.hpp"

namespace snakelab {

struct Mark {
    enum class Type : std::uint8_t { pickup, speed, edit, end, death };

    std::int32_t tick;
    Type type;
    std::uint8_t kind = 0;  ///< Of the item, for a pickup; the snake, for a death.
};

/// Holds from `tick` until the next sample.
struct Sample {
    std::int32_t tick;
    int length;
    int tick_ms;
};

/// One course that a game took, from its start.
struct Course {
    Recording recording;
    std::vector<Mark> marks;
    std::vector<Sample> samples;
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
    Cause ending = Cause::none;
    Tick left_at = 0;  ///< For a course that was left behind, the last tick before the game went another way.

    std::size_t bytes() const;
};

/// A game with its whole past. The cursor can go to any tick, exactly, in a time that does not grow with the
/// length of the game.
class Timeline {
public:
    Timeline(Rules rules, const Opening& opening);
    /// Plays `recording` through, and leaves the cursor at its end.
    explicit Timeline(const Recording& recording);

    /// The game at the cursor, under the level as it was then.
    const Game& game() const { return game_; }
    const Rules& rules() const { return rules_; }
    /// What happened in the tick that led to the cursor.
    const Events& events() const { return events_; }
    /// Where a snake's tail was a tick earlier; none if it was not on the board then.
    std::optional<Cell> previous_tail(int snake) const { return previous_tails_.at(snake); }

    Tick tick() const { return game_.tick; }
    Tick last_tick() const { return course_.recording.ticks; }
    const Course& course() const { return course_; }
    const Recording& recording() const { return course_.recording; }

    /// Plays a tick from the cursor under `level`, which the snake must fit. If that is not what was
    /// recorded, the old future is left behind. `board` saves compiling the level's layout again.
    void play(const Level& level, std::span<const Press> keys,
              const std::shared_ptr<const Board>& board = {});
    /// Whether the tick after the cursor was recorded under these rules, with these keys of the people.
    bool has_recorded(const Rules& rules, std::span<const Press> keys) const;
    void set_player(std::string_view player) { course_.recording.player = player; }
    void seek(Tick tick);
    /// The nearest mark after (`direction` 1) or before (-1) the cursor, or else that end of the timeline.
    Tick next_mark(int direction) const;

    /// Oldest first. Only the latest few are kept.
    const std::vector<Course>& left_behind() const { return left_behind_; }
    /// Swaps the present course for one that was left behind, and goes to its end.
    void return_to(int course);

    std::size_t bytes() const;

private:
    using Tails = std::array<std::optional<Cell>, max_snakes>;

    Tails tails() const;
    bool run_tick(const std::shared_ptr<const Board>& board = {});
    void record_tick();
    void leave_behind(Course course);
    void restore(Tick tick);
    void replay_to(Tick tick);

    Rules rules_;
    Game game_;
    Events events_;
    Tails previous_tails_;
    Course course_;
    std::vector<Course> left_behind_;
};

}  // namespace snakelab
