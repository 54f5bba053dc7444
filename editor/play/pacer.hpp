#pragma once

#include <algorithm>
#include <array>
#include <utility>

namespace snakelab {

/// Turns frame times into time that the game may use. A steady frame rate, however low, loses none. A frame
/// that stalls counts as little more than an ordinary one, so that it never sets off a burst of ticks.
class Pacer {
public:
    /// Times are in seconds.
    void resume(double now) { last_ = now; }
    double elapsed_ms(double now) {
        constexpr double always_allowed_ms = 50;
        const double gap = (now - std::exchange(last_, now)) * 1000;
        const double allowed = std::max(always_allowed_ms, 2 * std::min(recent_[0], recent_[1]));
        recent_ = {gap, recent_[0]};
        return std::min(gap, allowed);
    }

private:
    double last_ = 0;
    std::array<double, 2> recent_{};
};

}  // namespace snakelab
