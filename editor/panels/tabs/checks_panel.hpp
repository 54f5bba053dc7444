#pragma once

#include "editor/panels/controls/actions.hpp"
#include "editor/playtest/live_difficulty.hpp"
#include "editor/playtest/recorded_games.hpp"

namespace snakelab {

/// The problems list, and whether the level can be won. Returns a cell that was asked for.
std::optional<Cell> checks_panel(const LiveDifficulty& difficulty, bool with_winnable,
                                 ReadOnly<RecordedGames> recorded_games, Actions& actions);

}  // namespace snakelab
