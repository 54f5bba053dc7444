#pragma once

#include "editor/playtest/live_fairness.hpp"

namespace snakelab {

/// Each start's win rate. It shows nothing for a level with one start.
void fairness_panel(const LiveFairness& fairness, const Level& level, const BotChoice& bot);

}  // namespace snakelab
