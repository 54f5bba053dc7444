#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/playtest/tuner.hpp"

namespace snakelab {

void tuning_panel(ReadOnly<Tuner> tuner, const Level& level, const BotChoice& bot, Commands& commands);

}  // namespace snakelab
