#pragma once

#include "engine/analysis/target_search.hpp"
#include "engine/generate/layout_limits.hpp"

namespace snakelab {

/// Single changes that bring the win rate nearer to the target, by more than chance. None for a level that is
/// on target. Fails where it has no goal, or the bot cannot play it.
Result<Offers> advise(const Level& level, const Comments& comments, const WinTarget& target,
                      const LayoutLimits& limits = {}, const std::stop_token& stop = {},
                      const SearchProgress& progress = {});

}  // namespace snakelab
