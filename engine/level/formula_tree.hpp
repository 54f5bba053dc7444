#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/base/error.hpp"

namespace snakelab {

/// One operation of a formula. Its operands are earlier nodes of the same tree.
struct FormulaNode {
    enum class Operation : std::uint8_t {
        number,
        variable,
        counter,
        parameter,
        negate,
        logical_not,
        floor,
        ceil,
        round,
        abs,
        sqrt,
        log,
        exp,
        add,
        subtract,
        multiply,
        divide,
        remainder,
        power,
        min,
        max,
        less,
        less_or_equal,
        equal,
        not_equal,
        greater_or_equal,
        greater,
        logical_and,
        logical_or,
        choose
    };

    Operation operation = Operation::number;
    /// Positions in the tree. For `variable`, the first is the `Variable`; for `counter`, the `Counter` and
    /// then the kind.
    std::array<std::int16_t, 3> operands{};
    double number = 0;
    /// Where a number, a parameter or the name in a counter stands in the text, with any quotes.
    std::int16_t first = 0;
    std::int16_t length = 0;

    std::string_view written(std::string_view text) const { return text.substr(first, length); }
};

/// The root is the last node.
using FormulaTree = std::vector<FormulaNode>;

/// An error's column is the place in `text`. Names of parameters and kinds are not looked up.
Result<FormulaTree> parse_formula(std::string_view text);

/// A kind's name as it is written in a counter, and back.
std::string name_in_formula(std::string_view name);
std::string name_from_formula(std::string_view written);

/// Letters, digits and _, with no digit first.
bool is_plain_word(std::string_view text);
/// Whether the language itself has this word, in lower case.
bool is_reserved_word(std::string_view word);

}  // namespace snakelab
