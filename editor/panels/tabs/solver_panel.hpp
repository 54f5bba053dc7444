#pragma once

#include "editor/panels/board/board_view.hpp"
#include "editor/panels/controls/commands.hpp"
#include "editor/playtest/live_solver.hpp"

namespace snakelab {

/// The fewest moves, par, and what the solution does not need. Returns a cell that the user wants to see.
std::optional<Cell> solver_panel(const LiveSolver& solver, const Level& level, Commands& commands);
void mark_unneeded(const BoardView& view, const LiveSolver& solver);

/// One line for the status bar.
std::string solver_line(const LiveSolver& solver);

}  // namespace snakelab
