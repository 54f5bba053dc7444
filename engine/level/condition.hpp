#pragma once

#include <optional>
#include <variant>

#include "engine/level/formula.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// Something that a game counts or measures.
using Quantity = std::variant<Variable, CounterUse>;

enum class Relation : std::uint8_t { below, at_most, equal, unequal, at_least, above };

/// A quantity, or its remainder after division by `period`, against a number. For a quantity that is always
/// whole, the number is whole too and the relation is never `below` or `above`.
struct Comparison {
    Quantity quantity;
    std::optional<double> period;
    Relation relation = Relation::at_least;
    double number = 0;

    bool is(Variable variable) const { return quantity == Quantity(variable); }
    bool is(Counter counter) const {
        const auto* use = std::get_if<CounterUse>(&quantity);
        return use != nullptr && use->counter == counter;
    }
    bool wants_more() const { return relation == Relation::at_least || relation == Relation::above; }
    bool wants_less() const { return relation == Relation::at_most || relation == Relation::below; }
    int kind() const { return std::get<CounterUse>(quantity).kind; }
};

/// A formula as logic: parameters are numbers, and each "not" is worked into the comparisons.
struct Condition {
    enum class Type : std::uint8_t { certain, impossible, comparison, all, any, other };

    Type type = Type::other;
    Comparison comparison;
    std::vector<Condition> parts;  ///< Of `all` and `any`: two or more.
    std::string words;             ///< Of `other`, such as "score is more than 2 * length".
};

/// For a formula of a valid level. `holds` false gives its opposite. An empty formula never holds.
Condition condition_of(const Level& level, const std::string& formula, bool holds = true);

/// That `all` of the two hold, or else either.
Condition joined(bool all, const Condition& first, const Condition& second);

/// "less than", "at most" and so on, to follow "is".
std::string_view words_for(Relation relation);

}  // namespace snakelab
