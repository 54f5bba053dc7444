#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/playtest/session.hpp"

namespace snakelab {

inline constexpr std::array time_scales{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0};

/// The buttons that step, rewind and restart, and the time scale.
void transport(ReadOnly<Session> session, Commands& commands);
/// The timeline with its marks and tracks, filling the rest of the window. Dragging on it rewinds.
void timeline_bar(ReadOnly<Session> session, Actions& actions);

}  // namespace snakelab
