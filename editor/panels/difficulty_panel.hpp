#pragma once

#include "editor/panels/board_tint.hpp"
#include "editor/panels/commands.hpp"
#include "editor/sandbox/reels.hpp"

namespace snakelab {

/// What the bots make of the level.
void difficulty_panel(Playtest& playtest, const Level& level, HeatMap heat, std::uint32_t hottest,
                      Reels& reels, Commands& commands);
/// The same as histograms and a survival curve.
void distribution_panel(const Playtest& playtest);

/// One line for the status bar.
std::string difficulty_line(const Playtest& playtest, bool has_goal);

}  // namespace snakelab
