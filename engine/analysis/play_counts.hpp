#pragma once

#include <array>
#include <optional>

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// The rates that describe how someone plays. A food is any pickup that grows the snake or scores, and "the
/// item" is the nearest that is not fatal, as the crow flies. They need not be what the player had in mind,
/// since people and models are counted alike.
enum class Rate : std::uint8_t {
    // How games go. Each is for a move.
    crashes,
    trappings,  ///< Crashes with no move left.
    other_losses,
    foods,
    // How the player moves.
    turns,              ///< For a move.
    detour,             ///< Moves from food to food, for a cell of their distance.
    crashes_into_self,  ///< For a crash.
    // For a turn towards the item that is at or near its line: by how many cells it misses, from how far
    // away.
    near_miss_by_one,
    middle_miss_by_one,
    far_miss_by_one,
    near_miss_by_more,
    middle_miss_by_more,
    far_miss_by_more,
    late_misses,  ///< For a miss.
    // The same, where a turn one cell late or early would run into something. The rates above leave these
    // out.
    early_to_be_safe,
    late_to_be_safe,
    hurried_misses,  ///< For a turn with no time to aim, which they leave out too.
    // For a turn: the free cells that were still ahead.
    no_room_ahead,
    one_cell_ahead,
    few_cells_ahead,
    // For a turn: the nearest line before or after it that would have run into something.
    blocked_one_before,
    blocked_two_before,
    blocked_one_after,
    blocked_two_after,
    // For a turn: the time since the one before.
    gap_under_70_ms,
    gap_under_110_ms,
    gap_under_160_ms,
    gap_under_220_ms,
    gap_under_300_ms,
    gap_under_400_ms,
    gap_under_550_ms,
    // In tenths of a second.
    time_to_turn,      ///< From a food, where the next item does not lie ahead.
    time_to_approach,  ///< The same, until the first move towards it.
    time_to_correct,   ///< From a miss to the next turn.
    // For a food: the cells that the head could still reach.
    boxed_in,
    fenced_in,
    // Only for a report.
    wins,  ///< For a game that ended.
    foods_a_game,
    moves_a_food,
    turns_a_food,
    misses,

    count,
};

struct Tally {
    double count = 0;
    double chances = 0;  ///< What the rate is for.
};

struct RateCounts {
    std::array<Tally, static_cast<int>(Rate::count)> tallies{};

    Tally& operator[](Rate rate) { return tallies[static_cast<int>(rate)]; }
    const Tally& operator[](Rate rate) const { return tallies[static_cast<int>(rate)]; }
    RateCounts& operator+=(const RateCounts& other);
};

/// A game of two people goes on without the player.
inline bool player_is_in(const Game& game) { return game.playing() && game.player().alive(); }

/// Counts the player's moves in one game, at a cost that is small beside a bot's.
class PlayCounter {
public:
    /// `game` is at its start. `rules` must outlive the counter.
    PlayCounter(const Rules& rules, const Game& game);

    /// Call it after each tick.
    void note(const Game& game);
    RateCounts finish(const Game& game) const;

private:
    /// Time that runs until something happens, or for at most `longest_wait_ms`.
    using Wait = std::optional<Milliseconds>;

    void add(Rate rate, double count, double chances = 1);
    void note_turn(const Game& game, bool ate);
    void note_aim(const Game& game, int along, int ahead);
    bool is_line_open(const Game& game, int late) const;
    void note_food(const Game& game);
    void end_wait(Wait& since, Rate rate);
    Cell way(Index from, Index to) const;
    std::optional<Cell> way_to_item(const Game& game, Index from) const;
    bool is_open(const Game& game, Landing landing) const;
    int cells_in_reach(const Game& game, int enough);

    const Rules& rules_;
    RateCounts counts_;
    // As they were before the latest tick.
    Index head_;
    Heading heading_;
    int tick_ms_;
    std::pair<int, std::int64_t> gains_;

    Milliseconds now_ = 0;  ///< By whole ticks, even where a key cuts one short.
    int foods_ = 0;
    int turns_ = 0;
    Index food_cell_;
    Tick food_tick_ = 0;
    Milliseconds food_ms_ = 0;
    Wait turned_;
    Wait to_turn_;
    Wait to_approach_;
    Wait to_correct_;
    std::vector<int> reached_at_food_;
    std::vector<Index> reached_;
};

}  // namespace snakelab
