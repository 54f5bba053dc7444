#pragma once

#include <cmath>

#include "engine/game/events.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

// What a level's formulas and goals come to for given variables. The step, the bots and the projections all
// ask here.

/// Works out the formulas of one item kind, of one tile kind or of the level, and notes each result in
/// `events` if that is given.
struct Evaluation {
    const Variables& inputs;
    int kind = Event::no_kind;
    Events* events = nullptr;
    int tile = Event::no_kind;

    /// The result held within `low` and `high`, or `fallback` if it is not finite.

    double number(const Formula& formula, std::string_view setting, double low, double high,
                  double fallback) const {
        const double value = formula(inputs);
        const bool good = std::isfinite(value);
        if (events != nullptr && !formula.is_constant()) note(formula, good, setting, value);
        return good ? std::clamp(value, low, high) : fallback;
    }
    /// The same, rounded down.
    int count(const Formula& formula, std::string_view setting, int low, int high, int fallback) const {
        const double value = number(formula, setting, low, high, fallback);
        const int toward_zero = static_cast<int>(value);
        return toward_zero > value ? toward_zero - 1 : toward_zero;
    }
    bool test(const Formula& formula, std::string_view setting, bool fallback) const {
        return number(formula, setting, -1, 1, fallback ? 1 : 0) != 0;
    }
    void note(const Formula& formula, bool good, std::string_view setting, double value) const;
};

/// What picking up an item does.
struct Pickup {
    int grow = 0;
    int score = 0;
    double speed = 0;  ///< After it.
    int blocks = 0;

    int eaten() const { return grow > 0 ? 1 : 0; }
};

/// `before` are the variables from just before the pickup.
Pickup pickup_of(const Rules& rules, int kind, const Variables& before, Events* events = nullptr);

/// The wait before the next tick; none if the formula's result cannot be used.
std::optional<int> tick_length(const Rules& rules, const Variables& now, Events* events = nullptr);

/// What goals are measured by.
struct Standing {
    int eaten = 0;
    std::int64_t score = 0;
    int length = 0;
    Milliseconds time_ms = 0;
};

/// `goal` if one is met, or else `time` if it has run out, or else `none`.
inline Cause judge_goals(const Level& level, const Standing& now) {
    const auto reached = [](const std::optional<int>& goal, std::int64_t value) {
        return goal && value >= *goal;
    };
    if (reached(level.goal_eaten, now.eaten) || reached(level.goal_score, now.score) ||
        reached(level.goal_length, now.length) || reached(level.survive_ms, now.time_ms))
        return Cause::goal;
    return reached(level.time_limit_ms, now.time_ms) ? Cause::time : Cause::none;
}

}  // namespace snakelab
