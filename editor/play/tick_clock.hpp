#pragma once

#include "editor/play/pacer.hpp"

namespace snakelab {

/// How long a game has waited for its next tick, in milliseconds of game time. `now` is in seconds.
class TickClock {
public:
    /// The time before `now` does not count.
    void resume(double now) { pacer_.resume(now); }
    /// Counts the time since the frame before. At a `time_scale` of 0 the game stands still.
    void count_frame(double now, double time_scale) { waited_ms_ += pacer_.elapsed_ms(now) * time_scale; }

    double waited_ms() const { return waited_ms_; }
    /// The same for a moment between two frames.
    double waited_ms(double now, double time_scale) const {
        return waited_ms_ + pacer_.ahead_ms(now) * time_scale;
    }
    /// What is left over counts towards the next tick.
    void spend(double tick_ms) { waited_ms_ -= tick_ms; }
    void limit_wait(double most_ms) { waited_ms_ = std::min(waited_ms_, most_ms); }
    void restart_wait() { waited_ms_ = 0; }

private:
    Pacer pacer_;
    double waited_ms_ = 0;
};

}  // namespace snakelab
