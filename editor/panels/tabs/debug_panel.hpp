#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/panels/controls/formula_box.hpp"
#include "editor/playtest/ghost_run.hpp"

namespace snakelab {

/// The inspector, breakpoints, counters, the ghost, autopilot, and futures that were left behind.
class DebugPanel {
public:
    void draw(ReadOnly<Session> session, const GhostRun& ghost, bool show_ghost,
              std::span<const BotChoice> player_files, FormulaBox& formula_box, Commands& commands);

private:
    void breakpoints(ReadOnly<Session> session, FormulaBox& formula_box, Actions& actions);

    std::string condition_;
};

}  // namespace snakelab
