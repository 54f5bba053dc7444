#pragma once

#include <optional>

#include "engine/game/game.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// The lines under a formula: what it and its counters come to in `game`, which is of `level`. Each of
/// `numbers_in` it is a button; this returns the one that was clicked.
std::optional<int> formula_readout(const std::string& text, bool is_condition, const Level& level,
                                   const Game& game);

/// A counter's value, or a formula's.
std::string value_text(double value);

}  // namespace snakelab
