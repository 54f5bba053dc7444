#include "engine/level/formula.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/base/portable_math.hpp"
#include "engine/base/text.hpp"
#include "engine/level/formula_tree.hpp"
#include "engine/level/names.hpp"
#include "engine/level/resolved_formula.hpp"

namespace snakelab {
namespace {

constexpr std::array<FormulaWord, variable_count> variable_words{{
    {"length", "cells in the snake, without growth still to come"},
    {"score", "points so far"},
    {"speed", "the start speed, as items have changed it"},
    {"eaten", "pickups that grew the snake"},
    {"seconds", "game time, with fractions"},
    {"free", "empty cells in the snake's region"},
    {"moves", "ticks so far"},
    {"rivals", "other snakes that are alive"},
    {"rival_score", "the best score of the other snakes"},
}};

constexpr std::array<FormulaWord, 5> counter_words{{
    {"got(item)", "pickups of that item kind"},
    {"left(item)", "those on the board, and placed ones still to come"},
    {"since(item)", "seconds since the last pickup; endless before the first"},
    {"on(tile)", "cells of that tile under a snake or a pushable item"},
    {"entered(tile)", "how often a head has entered that tile"},
}};

constexpr std::array<FormulaWord, 10> function_words{{
    {"floor(x)", "round down"},
    {"ceil(x)", "round up"},
    {"round(x)", "round to the nearest whole number"},
    {"abs(x)", "x without its sign"},
    {"min(a, b, ...)", "the smallest"},
    {"max(a, b, ...)", "the largest"},
    {"clamp(x, low, high)", "x, held between low and high"},
    {"sqrt(x)", "square root"},
    {"log(x)", "natural logarithm"},
    {"exp(x)", "e to the power x"},
}};

constexpr std::array<FormulaWord, 5> operator_words{{
    {"+ - * /", "arithmetic"},
    {"% ^", "remainder, power"},
    {"< <= == != >= >", "1 if true, 0 if false"},
    {"&& || !", "and, or, not"},
    {"test ? a : b", "a if the test is true, else b"},
}};

double truth(bool value) { return value ? 1 : 0; }

double floored_remainder(double a, double b) {
    const double rest = std::fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

double value_of(const FormulaNode* tree, const FormulaNode& node, const Variables& variables);

/// Leaves are read in place, which halves the calls.
inline double operand_value(const FormulaNode* tree, int position, const Variables& variables) {
    const FormulaNode& node = tree[position];
    if (node.operation == FormulaNode::Operation::number) return node.number;
    if (node.operation == FormulaNode::Operation::variable) return variables.values[node.operands[0]];
    if (node.operation == FormulaNode::Operation::counter) return variables[use_of(node)];
    return value_of(tree, node, variables);
}

double value_of(const FormulaNode* tree, const FormulaNode& node, const Variables& variables) {
    using enum FormulaNode::Operation;
    const auto operand = [&](int which) { return operand_value(tree, node.operands[which], variables); };
    const double a = operand(0);
    const double b = node.operation >= add && node.operation != choose ? operand(1) : 0;
    switch (node.operation) {
        case number:
        case variable:
        case counter:
        case parameter: break;
        case negate: return -a;
        case logical_not: return truth(a == 0);
        case floor: return std::floor(a);
        case ceil: return std::ceil(a);
        case round: return std::round(a);
        case abs: return std::abs(a);
        case sqrt: return std::sqrt(a);
        case log: return portable::log(a);
        case exp: return portable::exp(a);
        case add: return a + b;
        case subtract: return a - b;
        case multiply: return a * b;
        case divide: return a / b;
        case remainder: return floored_remainder(a, b);
        case power: return portable::pow(a, b);
        case min: return std::min(a, b);
        case max: return std::max(a, b);
        case less: return truth(a < b);
        case less_or_equal: return truth(a <= b);
        case equal: return truth(a == b);
        case not_equal: return truth(a != b);
        case greater_or_equal: return truth(a >= b);
        case greater: return truth(a > b);
        case logical_and: return truth(a != 0 && b != 0);
        case logical_or: return truth(a != 0 || b != 0);
        case choose: return operand(a != 0 ? 1 : 2);
    }
    std::unreachable();
}

}  // namespace

std::span<const FormulaWord> formula_variables() { return variable_words; }
std::span<const FormulaWord> formula_functions() { return function_words; }
std::span<const FormulaWord> formula_operators() { return operator_words; }

std::span<const FormulaWord> formula_counters() { return counter_words; }

Result<FormulaTree> resolved_tree(std::string_view text, const Level& level) {
    Result<FormulaTree> tree = parse_formula(text);
    if (!tree) return tree;
    for (FormulaNode& node : *tree) {
        using enum FormulaNode::Operation;
        if (node.operation != parameter && node.operation != counter) continue;
        const Result<Named> named = look_up(level, node, text);
        if (!named) return fail(named.error().cause, 0, node.first + 1);
        if (node.operation == parameter)
            node = {.number = level.parameters[named->position].value};
        else
            node.operands[1] = static_cast<std::int16_t>(named->position);
    }
    return tree;
}

double value_at(const FormulaTree& tree, int position, const Variables& variables) {
    return operand_value(tree.data(), position, variables);
}

Result<Formula> Formula::compile(std::string_view text) {
    static const Level nameless{.map = Map(min_side, min_side), .items = {}};
    return compile(text, nameless);
}

Result<Formula> Formula::compile(std::string_view text, const Level& level) {
    if (const auto number = parse_number(trimmed(text)); number && text.size() <= max_formula_length)
        return Formula(*number);
    Result<FormulaTree> tree = resolved_tree(text, level);
    if (!tree) return fail(tree.error());
    Formula formula;
    for (const FormulaNode& node : *tree) {
        using enum FormulaNode::Operation;
        if (node.operation == variable) formula.used_ |= 1U << node.operands[0];
        if (node.operation == counter) formula.used_ |= 1U << (variable_count + node.operands[0]);
    }
    formula.tree_ = std::make_shared<const FormulaTree>(std::move(*tree));
    if (formula.is_constant()) formula.constant_ = formula.evaluate({});
    return formula;
}

Formula Formula::of(const std::string& text, const Level& level, double if_not_set) {
    return text.empty() ? Formula(if_not_set) : compile(text, level).value();
}

std::vector<CounterUse> Formula::counters() const {
    std::vector<CounterUse> uses;
    if (is_constant()) return uses;
    for (const FormulaNode& node : *tree_)
        if (node.operation == FormulaNode::Operation::counter && std::ranges::count(uses, use_of(node)) == 0)
            uses.push_back(use_of(node));
    return uses;
}

double Formula::evaluate(const Variables& variables) const {
    return operand_value(tree_->data(), static_cast<int>(tree_->size()) - 1, variables);
}

}  // namespace snakelab
