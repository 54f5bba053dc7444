#pragma once

#include "engine/level/formula.hpp"
#include "engine/level/formula_tree.hpp"

namespace snakelab {

// For code that reasons about the parts of a formula. These are defined in formula.cpp.

/// The tree of `text`, with each parameter as its number, and each counter with the position of its kind.
Result<FormulaTree> resolved_tree(std::string_view text, const Level& level);

/// What the part of a resolved tree with its root at `position` comes to.
double value_at(const FormulaTree& tree, int position, const Variables& variables);

inline CounterUse use_of(const FormulaNode& counter) {
    return {static_cast<Counter>(counter.operands[0]), counter.operands[1]};
}

}  // namespace snakelab
