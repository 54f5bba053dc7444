#pragma once

#include <limits>

#include "engine/level/formula.hpp"
#include "engine/level/formula_tree.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// All that a number can be: from `low` to `high`, and perhaps not a number.
struct Bounds {
    /// More than any count in a game.
    static constexpr double countless = 1e18;
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    double low = 0;
    double high = 0;
    bool may_be_nan = false;

    static constexpr Bounds anything() { return {-infinity, infinity, true}; }
    bool is_exact() const { return low == high && !may_be_nan; }
    bool is_finite() const { return low > -infinity && high < infinity && !may_be_nan; }
    bool contains(double value) const { return value >= low && value <= high; }
    bool may_be_true() const { return low != 0 || high != 0 || may_be_nan; }
};

/// Bounds on all that a formula can read.
struct InputBounds {
    std::array<Bounds, variable_count> variables;
    std::array<std::array<Bounds, std::max(max_item_kinds, max_tile_kinds)>, 5> counters;

    Bounds& operator[](Variable variable) { return variables[static_cast<int>(variable)]; }
    Bounds operator[](Variable variable) const { return variables[static_cast<int>(variable)]; }
    Bounds& operator[](CounterUse use) { return counters[static_cast<int>(use.counter)][use.kind]; }
    Bounds operator[](CounterUse use) const { return counters[static_cast<int>(use.counter)][use.kind]; }
};

/// Holds every result that the resolved tree can give for inputs within these bounds, and maybe more.
Bounds bounds_of(const FormulaTree& tree, const InputBounds& inputs);

}  // namespace snakelab
