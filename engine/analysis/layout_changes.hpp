#pragma once

#include "engine/analysis/target_search.hpp"
#include "engine/generate/layout_limits.hpp"

namespace snakelab {

/// What advice tries on the board: a larger and a smaller one; for an easier level, opening the blocks beside
/// which the games of `origin` were lost; and for a harder one, blocks where the snake went most, by
/// `traffic`.
std::vector<Series> layout_changes(const Trial& origin, const Grid<std::uint32_t>& traffic,
                                   const LayoutLimits& limits, bool harder);

/// The level with `tile` on the first `count` of `stages`.
Variant with_stages(Variant variant, std::span<const Patch> stages, int count, Tile tile);

}  // namespace snakelab
