#pragma once

#include <algorithm>

#include "engine/game/snake.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// What some pickups add to the counts that goals are set on.
struct Gain {
    /// More pickups than any goal needs.
    static constexpr double endless = 1e12;

    double pickups = 0;
    double eaten = 0;
    double score = 0;
    double growth = 0;

    /// Of `count` like items. Losses count as nothing.
    static Gain of(int grow, int points, double count = 1) {
        return {count, grow > 0 ? count : 0, std::max(points, 0) * count, std::max(grow, 0) * count};
    }
    Gain& operator+=(const Gain& more) {
        pickups += more.pickups;
        eaten += more.eaten;
        score += more.score;
        growth += more.growth;
        return *this;
    }
    friend Gain operator+(Gain a, const Gain& b) { return a += b; }

    /// The part of the snake's way to its nearest goal that this covers: 1 or more meets it.
    double share_of_goal(const Level& level, const Snake& snake) const {
        const auto share = [](double gain, std::optional<int> goal, std::int64_t now) {
            return goal ? gain / static_cast<double>(std::max<std::int64_t>(*goal - now, 1)) : 0;
        };
        return std::max({share(eaten, level.goal_eaten, snake.eaten),
                         share(score, level.goal_score, snake.score),
                         share(growth + snake.growth, level.goal_length, snake.length())});
    }
};

}  // namespace snakelab
