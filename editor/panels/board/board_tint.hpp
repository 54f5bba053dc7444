#pragma once

#include "editor/panels/view_options.hpp"
#include "editor/playtest/live_difficulty.hpp"
#include "editor/render/board_renderer.hpp"

namespace snakelab {

/// 0xAABBGGRR for a share of the hottest cell's count.
std::uint32_t heat_colour(HeatMap heat, double share, const BoardTheme& theme);
/// On the deaths map, for a cell where most deaths were by another snake.
std::uint32_t rival_death_colour(double share, const BoardTheme& theme);

struct Overlay {
    Tint tint;
    std::uint32_t hottest = 0;
};

/// The checks' overlay or a heat map; empty where there is nothing to show.
Overlay overlay_of(const LiveDifficulty& difficulty, Cell board, HeatMap heat, bool checks,
                   const BoardTheme& theme);

}  // namespace snakelab
