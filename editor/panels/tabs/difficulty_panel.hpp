#pragma once

#include "editor/panels/board/board_tint.hpp"
#include "editor/panels/controls/commands.hpp"
#include "editor/playtest/recorded_games.hpp"

namespace snakelab {

/// What the bots make of the level.
void difficulty_panel(ReadOnly<LiveDifficulty> live, const Level& level, HeatMap heat, std::uint32_t hottest,
                      ReadOnly<RecordedGames> recorded_games, std::span<const BotChoice> player_files,
                      Commands& commands);
/// The same as histograms and a survival curve.
void distribution_panel(const LiveDifficulty& difficulty);

/// One line for the status bar.
std::string difficulty_line(const LiveDifficulty& difficulty, bool has_goal);

}  // namespace snakelab
