#pragma once

#include "editor/panels/commands.hpp"
#include "editor/playtest/ghost_run.hpp"

namespace snakelab {

/// The inspector, breakpoints, the ghost, autopilot, and futures that were left behind.
class DebugPanel {
public:
    void draw(ReadOnly<Session> session, const GhostRun& ghost, bool show_ghost, Commands& commands);

private:
    void breakpoints(ReadOnly<Breakpoints> breakpoints, Actions& actions);

    std::string condition_;
    Result<> condition_taken_;
};

}  // namespace snakelab
