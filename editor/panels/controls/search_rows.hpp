#pragma once

#include "editor/panels/controls/actions.hpp"
#include "engine/bots/bot_maker.hpp"

namespace snakelab {

// What the panels that search for a win rate have in common.

void target_slider(ReadOnly<double> target, const BotChoice& bot, Actions& actions);
/// A progress bar. Returns whether its Cancel was pressed.
bool progress_row(double share);
/// Scrolls results into view while they come in, and once more when the last is there. Call it below them.
void keep_results_in_view(const void* search, bool busy);

}  // namespace snakelab
