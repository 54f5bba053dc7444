#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/playtest/player_fitter.hpp"
#include "editor/playtest/player_runs.hpp"

namespace snakelab {

/// Real runs beside the bots' figures.
void player_runs_panel(ReadOnly<PlayerRuns> player_runs, const PlayerFitter& fitter, const Summary& bots,
                       bool has_goal, Commands& commands);

}  // namespace snakelab
