#pragma once

#include <stop_token>

#include "engine/history/recording.hpp"

namespace snakelab {

/// What a run's keys, pressed on the same ticks, do under another level.
struct Ghost {
    std::vector<Cell> path;  ///< The head after each tick, from tick 0.
    /// The first tick at which the head, length, score or fate is not that of the real run.
    std::optional<Tick> parts_at;
    Status status = Status::playing;
    Cause cause = Cause::none;
    Milliseconds time_ms = 0;
    Milliseconds real_time_ms = 0;  ///< Of the real run, at its end.
    std::int64_t score = 0;
};

/// A run as it really went, worked out once for all the ghosts that are compared with it.
class RealRun {
public:
    explicit RealRun(Recording recording, const std::stop_token& stop = {});

    const Recording& recording() const { return recording_; }
    /// The ghost plays as many ticks as the run did, without its live edits. Stopped early, it is partial.
    Ghost ghost_under(const Rules& rules, const std::stop_token& stop = {}) const;

private:
    Recording recording_;
    std::vector<std::uint32_t> footprints_;
    Milliseconds time_ms_ = 0;
};

}  // namespace snakelab
