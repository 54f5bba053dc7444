#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/playtest/player_fitter.hpp"

namespace snakelab {

/// The part of Real playtests that shows a fit: its progress, or its check and its values.
void fit_panel(const PlayerFitter& fitter, Commands& commands);

}  // namespace snakelab
