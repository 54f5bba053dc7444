#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/history/carried_keys.hpp"

namespace snakelab {

/// The people's key presses that wait for the next tick.
class PendingKeys {
public:
    std::span<const Press> presses() const { return presses_; }

    /// Of one snake's flood of presses, only the first few are kept.
    void add(int snake, Heading key, double after_ms = Press::at_tick_end) {
        constexpr int most_a_tick = 16;
        if (std::ranges::count(presses_, snake, &Press::snake) < most_a_tick) add_last(snake, key, after_ms);
    }
    /// The press that ends its tick early, which is never dropped.
    void add_last(int snake, Heading key, double after_ms) {
        presses_.push_back(
            {key, static_cast<std::int16_t>(std::lround(after_ms)), static_cast<std::uint8_t>(snake)});
    }
    void forget_times() {
        for (Press& press : presses_) press.after_ms = Press::at_tick_end;
    }
    /// Leaves the other snakes' keys alone.
    void replace(int snake, std::span<const Press> presses) {
        std::erase_if(presses_, [snake](Press press) { return press.snake == snake; });
        for (const Press press : presses) add_last(snake, press.key, press.after_ms);
    }
    /// After an edit, each key stays with its snake, or goes with it.
    void carry(const Level& before, const Level& after) { presses_ = carried_keys(presses_, before, after); }
    void clear() { presses_.clear(); }

    /// The heading of that snake's next move, as far as the presses so far say.
    Heading next_heading(const Level& level, const Game& game, int number) const {
        const Snake& snake = game.snakes[number];
        TurnQueue turns = snake.turns;
        for (const Press press : presses_)
            if (press.snake == number) turns.press(level.turns, snake.heading, press.key);
        return turns.take(snake.heading);
    }

private:
    std::vector<Press> presses_;
};

}  // namespace snakelab
