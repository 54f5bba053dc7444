#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "engine/game/game.hpp"

namespace snakelab {

/// One snake's key presses that wait for the next tick.
class PendingKeys {
public:
    std::span<const Press> presses() const { return presses_; }

    /// Of a flood of presses, only the first few are kept.
    void add(Heading key, double after_ms = Press::at_tick_end) {
        constexpr std::size_t most_a_tick = 16;
        if (presses_.size() < most_a_tick) add_last(key, after_ms);
    }
    /// The press that ends its tick early, which is never dropped.
    void add_last(Heading key, double after_ms) {
        presses_.push_back({key, static_cast<std::int16_t>(std::lround(after_ms))});
    }
    void forget_times() {
        for (Press& press : presses_) press.after_ms = Press::at_tick_end;
    }
    void replace(std::span<const Press> presses) { presses_.assign(presses.begin(), presses.end()); }
    void clear() { presses_.clear(); }

    /// The heading of the snake's next move, as far as the presses so far say.
    Heading next_heading(const Level& level, const Snake& snake) const {
        TurnQueue turns = snake.turns;
        for (const Press press : presses_) turns.press(level.turns, snake.heading, press.key);
        return turns.take(snake.heading);
    }

private:
    std::vector<Press> presses_;
};

}  // namespace snakelab
