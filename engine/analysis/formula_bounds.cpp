#include "engine/analysis/formula_bounds.hpp"

#include <algorithm>
#include <cmath>

#include "engine/level/resolved_formula.hpp"

namespace snakelab {
namespace {

Bounds exactly(double value) { return std::isnan(value) ? Bounds::anything() : Bounds{value, value}; }

Bounds test_bounds(bool may_be_false, bool may_be_true) {
    return {may_be_false ? 0.0 : 1.0, may_be_true ? 1.0 : 0.0};
}

Bounds spanning(std::initializer_list<double> corners) { return {std::min(corners), std::max(corners)}; }

Bounds arithmetic_bounds(FormulaNode::Operation operation, Bounds a, Bounds b) {
    using enum FormulaNode::Operation;
    if (!a.is_finite() || !b.is_finite()) return Bounds::anything();
    if (operation == add) return {a.low + b.low, a.high + b.high};
    if (operation == subtract) return {a.low - b.high, a.high - b.low};
    if (operation == multiply)
        return spanning({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    if (operation == divide && !b.contains(0))
        return spanning({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
    if (operation == remainder && a.low >= 0 && b.low > 0)
        return {0, std::min(a.high, std::nextafter(b.high, 0))};
    return Bounds::anything();
}

/// For an operation with one operand or two, neither of which can fail to be a number.
Bounds number_bounds(FormulaNode::Operation operation, Bounds a, Bounds b) {
    using enum FormulaNode::Operation;
    const bool may_differ = !a.is_exact() || !b.is_exact() || a.low != b.low;
    const bool may_be_equal = a.low <= b.high && b.low <= a.high;
    switch (operation) {
        case negate: return {-a.high, -a.low};
        case floor: return {std::floor(a.low), std::floor(a.high)};
        case ceil: return {std::ceil(a.low), std::ceil(a.high)};
        case round: return {std::round(a.low), std::round(a.high)};
        case abs: return {std::max({a.low, -a.high, 0.0}), std::max(-a.low, a.high)};
        case min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
        case max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
        case less: return test_bounds(a.high >= b.low, a.low < b.high);
        case less_or_equal: return test_bounds(a.high > b.low, a.low <= b.high);
        case greater: return test_bounds(a.low <= b.high, a.high > b.low);
        case greater_or_equal: return test_bounds(a.low < b.high, a.high >= b.low);
        case equal: return test_bounds(may_differ, may_be_equal);
        case not_equal: return test_bounds(may_be_equal, may_differ);
        default: return arithmetic_bounds(operation, a, b);
    }
}

Bounds operation_bounds(FormulaNode::Operation operation, Bounds a, Bounds b, Bounds c) {
    using enum FormulaNode::Operation;
    if (operation == logical_not) return test_bounds(a.may_be_true(), a.contains(0));
    if (operation == logical_and)
        return test_bounds(a.contains(0) || b.contains(0), a.may_be_true() && b.may_be_true());
    if (operation == logical_or)
        return test_bounds(a.contains(0) && b.contains(0), a.may_be_true() || b.may_be_true());
    if (operation == choose) {
        if (!a.contains(0)) return b;
        if (!a.may_be_true()) return c;
        return {std::min(b.low, c.low), std::max(b.high, c.high), b.may_be_nan || c.may_be_nan};
    }
    if (!a.may_be_nan && !b.may_be_nan) return number_bounds(operation, a, b);
    return operation >= less && operation <= greater ? Bounds{0, 1} : Bounds::anything();
}

}  // namespace

// Interval arithmetic, from the leaves up. Rounding keeps the order of numbers, so results worked out at the
// ends of the operands' intervals enclose all others. Exact operands go through the formula's own evaluation.
// Each input is taken apart from the others, so the bounds may be wider than any game can make them.
Bounds bounds_of(const FormulaTree& tree, const InputBounds& inputs) {
    using enum FormulaNode::Operation;
    std::vector<Bounds> all;
    for (const FormulaNode& node : tree) {
        if (node.operation <= parameter) {
            all.push_back(node.operation == variable  ? inputs.variables[node.operands[0]]
                          : node.operation == counter ? inputs[use_of(node)]
                                                      : exactly(node.number));
            continue;
        }
        const Bounds a = all[node.operands[0]];
        const Bounds b = node.operation >= add ? all[node.operands[1]] : Bounds{};
        const Bounds c = node.operation == choose ? all[node.operands[2]] : Bounds{};
        // A zero's sign is lost in bounds, and these two can tell it.
        const bool signed_zero =
            (node.operation == divide && b.low == 0) || (node.operation == power && a.low == 0);
        if (a.is_exact() && b.is_exact() && c.is_exact() && !signed_zero) {
            const FormulaTree alone{
                {.number = a.low}, {.number = b.low}, {.number = c.low}, {node.operation, {0, 1, 2}}};
            all.push_back(exactly(value_at(alone, 3, {})));
        } else {
            all.push_back(operation_bounds(node.operation, a, b, c));
        }
    }
    return all.back();
}

}  // namespace snakelab
