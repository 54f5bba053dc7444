#pragma once

#include <span>

#include "engine/level/level.hpp"

namespace snakelab {

/// A direction key.
struct Press {
    static constexpr std::int16_t at_tick_end = -1;

    Heading key = Heading::up;
    /// How far into the tick it came. Only `step_on_key` looks at this.
    std::int16_t after_ms = at_tick_end;
    std::uint8_t snake = 0;  ///< The one that it steers, as a position in `Game::snakes`.

    friend bool operator==(const Press&, const Press&) = default;
};

enum class Verdict : std::uint8_t { taken, forward, reversal, no_room, blocked };

/// The turns that have been pressed and not yet made.
class TurnQueue {
public:
    static constexpr int capacity = 3;

    constexpr Verdict press(TurnPolicy policy, Heading heading, Heading key) {
        const Heading before = policy == TurnPolicy::queue && count_ > 0 ? turns_[count_ - 1] : heading;
        if (key == opposite(before)) return Verdict::reversal;
        if (policy == TurnPolicy::last) *this = {};
        if (key == before) return Verdict::forward;
        if (count_ == (policy == TurnPolicy::queue ? capacity : 1)) return Verdict::no_room;
        turns_[count_++] = key;
        return Verdict::taken;
    }

    /// The heading for the next move.
    constexpr Heading take(Heading heading) {
        if (count_ == 0) return heading;
        const Heading turn = turns_[0];
        turns_ = {turns_[1], turns_[2], Heading{}};
        --count_;
        return turn;
    }

    std::span<const Heading> waiting() const { return {turns_.data(), count_}; }

    friend bool operator==(const TurnQueue&, const TurnQueue&) = default;

private:
    std::array<Heading, capacity> turns_{};
    std::uint8_t count_ = 0;
};

}  // namespace snakelab
