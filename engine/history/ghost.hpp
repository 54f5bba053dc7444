#pragma once

#include <functional>
#include <stop_token>

#include "engine/history/recording.hpp"

namespace snakelab {

/// Appends the next tick's keys for the rivals that bots play. With `afresh` they forget their plans first.
using RivalKeys = std::function<void(const Game& game, bool afresh, std::vector<Press>& keys)>;
/// Makes the bots for a level, whose rules outlive them.
using RivalKeysFor = std::function<RivalKeys(const Rules&)>;

/// What a run's keys, pressed on the same ticks, do under another level.
struct Ghost {
    std::vector<Cell> path;  ///< The player's head after each tick, from tick 0.
    std::vector<std::vector<Cell>>
        rival_paths;  ///< The same for each rival. A dead snake's head stays where it was.
    /// The first tick at which the player's head, length, score or fate is not that of the real run.
    std::optional<Tick> parts_at;
    std::optional<Tick> rivals_part_at;  ///< The same, for any rival.
    Status status = Status::playing;
    Cause cause = Cause::none;
    int lead = 0;        ///< As in `Game`, at the end.
    std::string ending;  ///< Of a finished game with rivals, in words.
    Milliseconds time_ms = 0;
    Milliseconds real_time_ms = 0;  ///< Of the real run, at its end.
    std::int64_t score = 0;

    const std::vector<Cell>& path_of(int snake) const { return snake == 0 ? path : rival_paths[snake - 1]; }
};

/// A run as it really went, worked out once for all the ghosts that are compared with it. People's keys are
/// pressed again, and follow their rival if the list has changed. `bots` play the other rivals afresh;
/// without them, those too get their recorded keys.
class RealRun {
public:
    explicit RealRun(Recording recording, const std::stop_token& stop = {}, RivalKeysFor bots = {});

    const Recording& recording() const { return recording_; }
    /// The ghost plays as many ticks as the run did, without its live edits. Stopped early, it is partial.
    Ghost ghost_under(const Rules& rules, const std::stop_token& stop = {}) const;
    /// `changed` is the run with other levels. Returns it with the keys that a ghost would have under those.
    Recording with_keys_for(Recording changed) const;

private:
    class Rerun;

    struct Footprint {
        std::uint32_t player;
        std::uint32_t rivals;

        friend bool operator==(const Footprint&, const Footprint&) = default;
    };
    /// A tick in which the recorded keys of the bots are not those that they give when asked again.
    struct Deviation {
        Tick tick;
        std::vector<Press> answer;
    };

    static Footprint footprint_of(const Game& game);
    void play_again(Rerun& rerun, Tick tick, bool on_course, std::vector<Press>& keys) const;

    Recording recording_;
    RivalKeysFor bots_;
    std::vector<Footprint> footprints_;
    std::vector<Deviation> deviations_;
    Milliseconds time_ms_ = 0;
};

}  // namespace snakelab
