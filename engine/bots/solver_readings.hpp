#pragma once

#include <vector>

#include "engine/game/rules.hpp"

namespace snakelab {

/// How closely the rules read a count that starts at 0 and only rises, or starts again: they tell apart all
/// values below `exact_below`, and from there on only remainders by `period`.
struct Reading {
    std::int64_t exact_below = 0;
    std::int64_t period = 1;

    bool matters() const { return exact_below > 0 || period > 1; }
    /// The least value that no rule can tell from this one, now or later.
    std::int64_t fold(std::int64_t value) const {
        if (value < exact_below) return value;
        return period == 1 ? exact_below : exact_below + (value - exact_below) % period;
    }
};

/// What a level's future depends on, of the things that many levels count and never look at.
struct Readings {
    Reading moves;
    Reading time_ms;
    Reading eaten;
    std::vector<Reading> got;       ///< For each item kind.
    std::vector<Reading> since_ms;  ///< The same.
    std::vector<Reading> entered;   ///< For each tile kind.
    bool score = false;
    bool speed = false;
    bool tick_length = false;
};

Readings readings_of(const Rules& rules);

}  // namespace snakelab
