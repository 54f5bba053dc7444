#include "engine/level/condition.hpp"

#include <fmt/core.h>
#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/formula_tree.hpp"
#include "engine/level/names.hpp"

namespace snakelab {
namespace {

static_assert(static_cast<int>(FormulaNode::Operation::greater) -
                  static_cast<int>(FormulaNode::Operation::less) ==
              static_cast<int>(Relation::above));

/// With its sides exchanged.
Relation mirrored(Relation relation) {
    using enum Relation;
    return std::array{above, at_least, equal, unequal, at_most, below}[static_cast<int>(relation)];
}

Relation negated(Relation relation) {
    using enum Relation;
    return std::array{at_least, above, unequal, equal, below, at_most}[static_cast<int>(relation)];
}

Condition settled(bool holds) {
    return {.type = holds ? Condition::Type::certain : Condition::Type::impossible};
}

/// Gives comparisons that mean the same one form, so that `> 0`, `>= 1` and `!= 0` read alike.
Condition simplified(Comparison test) {
    using enum Relation;
    const bool whole = !test.is(Variable::seconds) && !test.is(Variable::speed) && !test.is(Counter::since);
    const bool has_sign = !test.period && (test.is(Variable::score) || test.is(Variable::rival_score) ||
                                           test.is(Variable::speed));
    double& number = test.number;
    if (whole && test.period.value_or(1) == std::floor(test.period.value_or(1))) {
        if (test.wants_more()) {
            number = test.relation == above ? std::floor(number) + 1 : std::ceil(number);
            test.relation = at_least;
        } else if (test.wants_less()) {
            number = test.relation == below ? std::ceil(number) - 1 : std::floor(number);
            test.relation = at_most;
        } else if (number != std::floor(number)) {
            return settled(test.relation == unequal);
        } else if (number == 0 && !has_sign) {
            number = test.relation == equal ? 0 : 1;
            test.relation = test.relation == equal ? at_most : at_least;
        }
    }
    if (!has_sign && (number < 0 || (number == 0 && (test.relation == at_least || test.relation == below))))
        return settled(test.wants_more() || test.relation == unequal);
    return {.type = Condition::Type::comparison, .comparison = test};
}

class ConditionReader {
public:
    ConditionReader(const Level& level, const std::string& text)
        : level_(level), text_(text), tree_(parse_formula(text).value()) {}

    Condition read(bool holds) const { return read(static_cast<int>(tree_.size()) - 1, holds); }

private:
    using enum FormulaNode::Operation;

    Condition read(int at, bool holds) const {
        const FormulaNode& node = tree_[at];
        if (const std::optional<double> value = constant(at)) return settled((*value != 0) == holds);
        if (node.operation == logical_not) return read(node.operands[0], !holds);
        if (node.operation == logical_and || node.operation == logical_or)
            return joined((node.operation == logical_and) == holds, read(node.operands[0], holds),
                          read(node.operands[1], holds));
        if (node.operation < less || node.operation > greater) {
            if (std::optional<Condition> plain = against(at, Relation::unequal, 0, holds)) return *plain;
            return {.words = fmt::format("{} is {}0", written(at), holds ? "not " : "")};
        }
        const auto relation =
            static_cast<Relation>(static_cast<int>(node.operation) - static_cast<int>(less));
        const auto [left, right, unused] = node.operands;
        if (std::optional<Condition> plain = against(left, relation, constant(right), holds)) return *plain;
        if (std::optional<Condition> plain = against(right, mirrored(relation), constant(left), holds))
            return *plain;
        // "Not less" differs from "at least" where a side is no number.
        const bool is_equality = relation == Relation::equal || relation == Relation::unequal;
        return {.words = fmt::format("{} is {}{} {}", written(left), holds || is_equality ? "" : "not ",
                                     words_for(holds || !is_equality ? relation : negated(relation)),
                                     written(right))};
    }

    std::optional<Condition> against(int at, Relation relation, std::optional<double> value,
                                     bool holds) const {
        if (!value || !std::isfinite(*value)) return std::nullopt;
        Comparison test{.relation = holds ? relation : negated(relation), .number = *value};
        if (tree_[at].operation == remainder) {
            test.period = constant(tree_[at].operands[1]);
            if (!test.period || !std::isfinite(*test.period) || *test.period <= 0) return std::nullopt;
            at = tree_[at].operands[0];
        }
        const FormulaNode& node = tree_[at];
        if (node.operation == variable)
            test.quantity = static_cast<Variable>(node.operands[0]);
        else if (node.operation == counter)
            test.quantity = use_in(node);
        else
            return std::nullopt;
        // The remainder of an endless time is no number.
        if (test.period && test.is(Counter::since)) return std::nullopt;
        return simplified(test);
    }

    CounterUse use_in(const FormulaNode& node) const {
        return {static_cast<Counter>(node.operands[0]), look_up(level_, node, text_)->position};
    }

    std::optional<double> constant(int at) const {
        const Result<Formula> formula = Formula::compile(written(at), level_);
        return formula && formula->is_constant() ? std::optional((*formula)({})) : std::nullopt;
    }

    /// As a formula again, with the values of parameters, and brackets round each operation within another.
    std::string written(int at, bool inner = false) const {
        constexpr std::array<std::string_view, 25> signs{
            "-", "!", "floor", "ceil", "round", "abs", "sqrt", "log", "exp", "+", "-",  "*", "/",
            "%", "^", "min",   "max",  "<",     "<=",  "==",   "!=",  ">=",  ">", "&&", "||"};
        const FormulaNode& node = tree_[at];
        const auto operand = [&](int which, bool bracketed = true) {
            return written(node.operands[which], bracketed);
        };
        const auto enclosed = [&](const std::string& text) { return inner ? "(" + text + ")" : text; };
        if (node.operation == number) return number_text(node.number);
        if (node.operation == variable) return std::string(formula_variables()[node.operands[0]].name);
        if (node.operation == counter) return counter_text(level_, use_in(node));
        if (node.operation == parameter) {
            const double value = level_.parameters[look_up(level_, node, text_)->position].value;
            return value < 0 ? enclosed(number_text(value)) : number_text(value);
        }
        if (node.operation == choose)
            return enclosed(fmt::format("{} ? {} : {}", operand(0), operand(1), operand(2)));
        const std::string_view sign = signs[static_cast<int>(node.operation) - static_cast<int>(negate)];
        if (node.operation <= logical_not) return enclosed(fmt::format("{}{}", sign, operand(0)));
        if (node.operation < add) return fmt::format("{}({})", sign, operand(0, false));
        if (node.operation == min || node.operation == max)
            return fmt::format("{}({}, {})", sign, operand(0, false), operand(1, false));
        return enclosed(fmt::format("{} {} {}", operand(0), sign, operand(1)));
    }

    const Level& level_;
    std::string_view text_;
    FormulaTree tree_;
};

}  // namespace

Condition condition_of(const Level& level, const std::string& formula, bool holds) {
    return formula.empty() ? settled(!holds) : ConditionReader(level, formula).read(holds);
}

Condition joined(bool all, const Condition& first, const Condition& second) {
    Condition whole{.type = all ? Condition::Type::all : Condition::Type::any};
    for (const Condition* side : {&first, &second}) {
        if (side->type == settled(!all).type) return *side;
        if (side->type == whole.type)
            whole.parts.insert(whole.parts.end(), side->parts.begin(), side->parts.end());
        else if (side->type != settled(all).type)
            whole.parts.push_back(*side);
    }
    return whole.parts.empty() ? settled(all) : whole.parts.size() == 1 ? whole.parts[0] : whole;
}

std::string_view words_for(Relation relation) {
    constexpr std::array<std::string_view, 6> words{"less than",  "at most",  "exactly",
                                                    "other than", "at least", "more than"};
    return words[static_cast<int>(relation)];
}

}  // namespace snakelab
