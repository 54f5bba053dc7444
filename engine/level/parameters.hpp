#pragma once

#include "engine/level/settings.hpp"

namespace snakelab {

/// Adds one that nothing uses yet, under a free name.
void add_parameter(Level& level);
/// The formulas that name it get its value in its place, so that the level plays as before.
void remove_parameter(Level& level, Comments& comments, int position);

/// The positions of those that a formula of the level names, in order.
std::vector<int> parameters_in(const Level& level, const std::string& formula);
/// The numbers in a formula that could be parameters, in the order written. 0, `true` and `false` are none.
std::vector<FormulaNode> numbers_in(const std::string& formula);
/// Puts a new parameter in place of one of `numbers_in` the setting's formula. Its name and its slider's ends
/// are guessed from what the number does there.
Result<> make_parameter(Level& level, const Setting& setting, int which);

/// The nearest value to `value` of about a hundred round ones in `range`.
double round_in(Range range, double value);

}  // namespace snakelab
