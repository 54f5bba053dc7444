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
    /// Positions in the tree; for `variable`, the first is the `Variable`.
    std::array<std::int16_t, 3> operands{};
    double number = 0;
};

/// The root is the last node.
using FormulaTree = std::vector<FormulaNode>;

/// An error's column is the place in `text`.
Result<FormulaTree> parse_formula(std::string_view text);

}  // namespace snakelab
