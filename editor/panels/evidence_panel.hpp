#pragma once

#include "editor/panels/commands.hpp"
#include "editor/sandbox/evidence.hpp"

namespace snakelab {

/// Real runs beside the bots' figures.
void evidence_panel(Evidence& evidence, const Summary& bots, bool has_goal, Commands& commands);

}  // namespace snakelab
