#pragma once

#include "engine/analysis/target_search.hpp"
#include "engine/generate/layout_limits.hpp"

namespace snakelab {

inline constexpr int most_target_layouts = 4;

/// A few layouts, of different designs where those get there, and each within the tolerance of the target.
/// Only blocks change, and none of `fixed_cells`. A frame round the board stays too, unless the target is out
/// of reach with it. The plan's seed also chooses the designs' measures. Fails as `advise` does.
Result<Offers> generate_to_target(const Level& level, const Comments& comments, const WinTarget& target,
                                  const LayoutLimits& limits = {}, const std::stop_token& stop = {},
                                  const std::function<void(double)>& progress = {});

}  // namespace snakelab
