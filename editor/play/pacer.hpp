#pragma once

#include <algorithm>
#include <array>

namespace snakelab {

/// Turns frame times into time that the game may use. A steady frame rate, however low, loses none. A frame
/// that stalls counts as little more than an ordinary one, so that it never sets off a burst of ticks.
class Pacer {
public:
    /// Times are in seconds.
    void resume(double now) { last_ = now; }
    /// The time since the frame before. A key's own time may lie before that frame, and then there is none.
    double ahead_ms(double now) const {
        constexpr double always_allowed_ms = 50;
        return std::min(gap_ms(now), std::max(always_allowed_ms, 2 * std::min(recent_[0], recent_[1])));
    }
    /// As `ahead_ms`, and `now` is the latest frame from here on.
    double elapsed_ms(double now) {
        const double elapsed = ahead_ms(now);
        recent_ = {gap_ms(now), recent_[0]};
        last_ = std::max(last_, now);
        return elapsed;
    }

private:
    double gap_ms(double now) const { return std::max(now - last_, 0.0) * 1000; }

    double last_ = 0;
    std::array<double, 2> recent_{};
};

}  // namespace snakelab
