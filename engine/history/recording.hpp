#pragma once

#include "engine/game/start.hpp"

namespace snakelab {

/// The longest game that can be recorded.
inline constexpr Tick max_recorded_ticks = 10'000'000;

/// A change of level in a running game. It acts first in its tick.
struct LiveEdit {
    Tick tick = 0;
    Level level;

    friend bool operator==(const LiveEdit&, const LiveEdit&) = default;
};

/// For `Recording::player`. Any other name is a bot's.
inline constexpr std::string_view person = "person";
/// A person who rewound, edited, stepped, changed the time scale or shared the game with a bot.
inline constexpr std::string_view assisted_person = "assisted";

/// All that is needed to play a game again. Ticks count from 1; tick 0 is the start.
struct Recording {
    Level level;
    Opening opening;
    Tick ticks = 0;
    std::vector<Press> presses;
    std::vector<std::int32_t> press_ticks;  ///< The tick of each press, in order.
    std::vector<LiveEdit> edits;            ///< In order, at most one a tick.
    std::string player;                     ///< Empty if it is not known.

    void add_tick(std::span<const Press> keys);
    /// Drops everything after `tick`.
    void cut_after(Tick tick);

    std::span<const Press> keys_of(Tick tick) const;
    /// Null if that tick has none.
    const LiveEdit* edit_of(Tick tick) const;
    /// The level in force once `tick` has been played.
    const Level& level_at(Tick tick) const;

    friend bool operator==(const Recording&, const Recording&) = default;
};

/// Plays the recorded tick after the game's own, its live edit first. `events` are replaced by those of the
/// tick. `board` saves compiling the edit's layout again. False, with nothing changed, if there is no such
/// tick: the recording has ended, or (in a damaged one) the game has, the edit leaves a snake off the board,
/// or a turn-based level refuses the move.
bool play_recorded_tick(const Recording& recording, Rules& rules, Game& game, Events& events,
                        const std::shared_ptr<const Board>& board = {});

/// Plays a recording from its start, a tick at a time. The recording must outlive it.
class Playback {
public:
    explicit Playback(const Recording& recording);

    /// As `play_recorded_tick`.
    bool advance() { return play_recorded_tick(recording_, rules_, game_, events_); }

    const Level& level() const { return rules_.level(); }
    const Rules& rules() const { return rules_; }
    const Game& game() const { return game_; }
    /// What happened in the latest tick.
    const Events& events() const { return events_; }

private:
    const Recording& recording_;
    Rules rules_;
    Game game_;
    Events events_;
};

/// A hash of the game that is cheap enough for every tick and the same on every platform. It takes in the
/// ends of the body only, so it tells two games apart at the first tick in which they differ.
std::uint64_t checksum(const Game& game);

}  // namespace snakelab
